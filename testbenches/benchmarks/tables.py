"""What a section reports, and its Markdown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    # Of its block in docs/performance.md.
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    # The first so many columns are text, and the others numbers.
    text_columns: int = 1

    def __str__(self) -> str:
        rule = ["---" if column < self.text_columns else "--:"
                for column in range(len(self.headings))]
        lines = [f"<!-- scripts/benchmark writes {self.name} from here -->", "",
                 _line(self.headings), f"|{'|'.join(rule)}|", *map(_line, self.rows), "",
                 "<!-- to here -->"]
        return "\n".join(lines)


@dataclass(frozen=True)
class Target:
    work: str
    reach: str
    measured: str
    is_met: bool


Report = list[Table | Target]


def figure(value: float) -> str:
    """Three significant digits, or all those before the point."""
    decimals = 2 - math.floor(math.log10(abs(value))) if value else 0
    return f"{value:,.{max(0, decimals)}f}"


def whole(value: float) -> str:
    return f"{value:,.0f}"


def span(values: Sequence[float]) -> str:
    return f"{figure(min(values))} to {figure(max(values))}"


def target_table(targets: Sequence[Target]) -> Table:
    rows = [[each.work, each.reach, each.measured, "met" if each.is_met else "**missed**"]
            for each in targets]
    return Table("targets", ["Work", "Reach", "Measured", "Verdict"], rows, text_columns=4)


def _line(cells: Sequence[object]) -> str:
    texts = (figure(cell) if isinstance(cell, float) else str(cell) for cell in cells)
    return f"| {' | '.join(texts)} |"
