"""The generated parts of a page. Each stands between a comment that names it and END."""

from pathlib import Path

END = "<!-- to here -->\n"


def replace_blocks(page: Path, blocks: dict[str, str]) -> None:
    """`blocks` has the new content for each first marker."""
    text = page.read_text(encoding="utf-8")
    for marker, content in blocks.items():
        before, start, rest = text.partition(marker)
        _, end, after = rest.partition(END)
        if not start or not end:
            raise SystemExit(f"{page}: the markers {marker.strip()} and {END.strip()} are missing")
        text = before + start + content + end + after
    page.write_text(text, encoding="utf-8")
