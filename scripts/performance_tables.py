#!/usr/bin/env python3
"""Copies the tables of scripts/benchmark, from a file or a pipe, into docs/performance.md."""

import fileinput
import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from marked_blocks import END, replace_blocks

PAGE = Path(__file__).resolve().parents[1] / "docs" / "performance.md"
BLOCK = re.compile(rf"(<!-- scripts/benchmark writes \w+ from here -->\n)(.*?){END}", re.DOTALL)


def main() -> None:
    blocks = dict(BLOCK.findall("".join(fileinput.input(encoding="utf-8"))))
    wanted = dict(BLOCK.findall(PAGE.read_text(encoding="utf-8")))
    if missing := [marker.split()[3] for marker in wanted if marker not in blocks]:
        raise SystemExit(f"the page takes a whole run, and this one lacks {', '.join(missing)}")
    replace_blocks(PAGE, blocks)


if __name__ == "__main__":
    main()
