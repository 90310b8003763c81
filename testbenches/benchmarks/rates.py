"""The table of some runs that have no peer."""

from collections.abc import Mapping

from bench import Bench
from cases import Run, command_line
from tables import Table, whole
from timing import best_of


def rate_table(bench: Bench, name: str, runs: Mapping[str, Run]) -> Table:
    """The runs count the same unit."""
    timings = best_of({label: command_line(bench, run) for label, run in runs.items()},
                      bench.rounds(2))
    unit = next(iter(runs.values())).unit
    rows = [[label, each.rate / 1e6, whole(each.peak_mebibytes)] for label, each in timings.items()]
    return Table(name, ["Run", f"Million {unit} a second", "Peak MiB"], rows)
