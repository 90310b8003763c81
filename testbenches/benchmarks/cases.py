"""A simulation, and the command that runs it through each of linkwave's interfaces."""

import csv
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bench import Bench
from timing import Case


@dataclass(frozen=True)
class Run:
    platform: str | Path
    # A generator's name, or a trace.
    workload: str | Path
    # KEY=VALUE, with spaces between.
    settings: str = ""
    # The figure of the summary that counts its operations.
    unit: str = "references"

    def with_settings(self, more: str) -> "Run":
        return replace(self, settings=f"{self.settings} {more}")

    def arguments(self) -> list[str]:
        settings = [word for each in self.settings.split() for word in ("--set", each)]
        return [str(self.platform), "-w", str(self.workload), *settings]

    def __str__(self) -> str:
        short = replace(self, platform=Path(self.platform).name, workload=Path(self.workload).name)
        return f"`{' '.join(short.arguments())}`"


def results_in(output: str) -> dict[str, Any]:
    """What `linkwave run --json` printed, without any warning after it."""
    results: dict[str, Any] = json.JSONDecoder().raw_decode(output)[0]
    return results


def command_line(bench: Bench, run: Run, *options: str | Path) -> Case:
    return Case([bench.linkwave, "run", "--json", *run.arguments(), *options],
                lambda output: results_in(output)["summary"][run.unit])


def with_waveform(bench: Bench, run: Run) -> Case:
    """Of every probe."""
    return replace(command_line(bench, run, "--vcd", bench.waveform), leaves=bench.waveform)


def embedded(bench: Bench, run: Run) -> Case:
    program = bench.programs / "embedded_run"
    return Case([program, run.unit, run.platform, run.workload, *run.settings.split()],
                lambda output: int(output.split()[0]))


def swept(bench: Bench, run: Run, axes: dict[str, Any], jobs: int = 1) -> Case:
    study, folder = bench.new_file("study.yaml"), bench.new_file("sweep")
    settings = dict(each.split("=") for each in run.settings.split())
    study.write_text(json.dumps({"format": 1, "platform": str(run.platform), "sweep": axes,
                                 "workload": str(run.workload), "set": settings}))

    def count(_: str) -> int:
        with (folder / "results.csv").open(newline="") as table:
            return sum(int(row[run.unit]) for row in csv.DictReader(table))

    return Case([bench.linkwave, "sweep", study, "--out", folder, "-j", str(jobs)], count, folder)
