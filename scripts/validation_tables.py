"""Rewrites what stands between the two markers of a page, from each sweep's published.csv."""

import csv
import sys
import textwrap
from pathlib import Path

from marked_blocks import replace_blocks

START = "<!-- scripts/reproduce writes from here -->\n"
HEADING = """\
| Figure | Source | Published | Measured | Difference | Tolerance | Verdict |
|---|---|--:|--:|--:|--:|---|"""

Row = dict[str, str]


def measured(row: Row) -> str:
    if not row["measured"]:
        return ""
    value = float(row["measured"])
    interval = float(row["measured_ci95"] or 0)
    digits = f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"
    return digits + (f" ± {interval:.2g}" if interval else "") + row["unit"]


def difference(row: Row) -> str:
    if not row["difference"] or float(row["difference"]) == 0:
        return row["difference"]
    if row["unit"] == "%":
        return f"{float(row['difference']):+.1f} points"
    if not row["difference_fraction"]:
        return f"{float(row['difference']):+.3g}{row['unit']}"
    return f"{float(row['difference_fraction']):+.1%}"


def section(study: str, rows: list[Row]) -> str:
    notes = list(dict.fromkeys(row["note"] for row in rows if row["note"]))
    lines = [f"### {study}", "", HEADING]
    for row in rows:
        verdict = row["verdict"] if row["verdict"] == "match" else f"**{row['verdict']}**"
        if row["note"]:
            verdict += f" ({notes.index(row['note']) + 1})"
        cells = [row["name"], row["source"], row["published"], measured(row), difference(row)]
        cells += [row["tolerance"], verdict]
        lines.append("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |")
    if notes:
        lines.append("")
    for number, note in enumerate(notes, 1):
        lines.append(textwrap.fill(f"{number}. {note}", 100, subsequent_indent="   "))
    return "\n".join(lines) + "\n\n"


def read_rows(folder: Path) -> list[Row]:
    with (folder / "published.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def rewrite(page: Path, folders: list[Path]) -> None:
    studies = {folder.name: read_rows(folder) for folder in sorted(folders)}
    verdicts = [row["verdict"] for rows in studies.values() for row in rows]
    tally = f"{verdicts.count('match')} of {len(verdicts)} published values are within tolerance."
    tables = "".join(section(study, rows) for study, rows in studies.items())
    replace_blocks(page, {START: f"\n{tally}\n\n{tables}"})
    print(f"\n{page}: {tally}")


if __name__ == "__main__":
    rewrite(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
