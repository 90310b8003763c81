"""What every section is given: the programs, a scratch folder, and the size of its work."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
QUICK_DIVISOR = 50


@dataclass(frozen=True, eq=False)
class Bench:
    linkwave: Path
    # The folder that those of programs/ are built in.
    programs: Path
    scratch: Path
    quick: bool
    # In place of the number that each section chooses.
    fixed_rounds: int | None
    # Where a section goes through every machine: only these, if there are any.
    only_machines: list[str]
    _numbers: Iterator[int] = field(default_factory=itertools.count)

    @property
    def waveform(self) -> Path:
        return self.scratch / "run.vcd"

    def scaled(self, count: int) -> int:
        return max(1, count // QUICK_DIVISOR) if self.quick else count

    def rounds(self, count: int) -> int:
        return self.fixed_rounds or (1 if self.quick else count)

    def new_file(self, name: str) -> Path:
        """A path of that name, in a folder of its own."""
        folder = self.scratch / str(next(self._numbers))
        folder.mkdir()
        return folder / name
