"""Every shipped machine through each interface, on a small and a large input."""

from collections.abc import Callable

import inputs
import machines
from bench import Bench
from cases import command_line, embedded, swept, with_waveform
from loads import Load
from tables import Report, Table, figure, whole
from timing import Case, Failure, Timing, best_of

COLUMNS = ["Generator", "Text", "Compressed", "Binary", "Library", "Waveform", "Sweep"]
POINTS = 2


def cases_for(bench: Bench, machine: str, load: Load, size: int) -> dict[str, Case]:
    run = load.generated(machine, size)
    cases = {"Generator": command_line(bench, run), "Library": embedded(bench, run),
             "Waveform": with_waveform(bench, run),
             "Sweep": swept(bench, run, {"seed": list(range(1, 1 + POINTS))})}
    if text := load.text_trace(bench, size):
        traces = {"Text": text, "Compressed": inputs.compressed(text)}
        if load.has_binary_trace:
            traces["Binary"] = inputs.binary(bench, text)
        for column, trace in traces.items():
            cases[column] = command_line(bench, load.run(machine, trace, load.trace_settings))
    return cases


def row_for(bench: Bench, machine: str, load: Load, size: int,
            cell: Callable[[Timing], str]) -> list[str]:
    timings = best_of(cases_for(bench, machine, load, size), bench.rounds(2))
    counts = {column: each.operations for column, each in timings.items() if column != "Sweep"}
    if len(set(counts.values())) > 1:
        raise Failure(f"the interfaces of {machine} did different work: {counts}")
    return [f"`{machine}`", f"{counts['Generator']:,} {load.unit.replace('_', ' ')}",
            *(cell(timings[column]) if column in timings else "" for column in COLUMNS)]


def milliseconds(timing: Timing) -> str:
    return figure(1e3 * timing.cpu_seconds)


def rate_and_peak(timing: Timing) -> str:
    return f"{figure(timing.rate / 1e6)} ({whole(timing.peak_mebibytes)})"


def measure(bench: Bench) -> Report:
    small, large = [], []
    for machine in machines.shipped(bench):
        for load in machine.loads:
            small.append(row_for(bench, machine.name, load, load.small, milliseconds))
            if not bench.quick:
                large.append(row_for(bench, machine.name, load, load.large, rate_and_peak))
    tables = [Table("large", ["Million a second (peak MiB)", "Work", *COLUMNS], large, 2),
              Table("small", ["CPU ms", "Work", *COLUMNS], small, 2)]
    return [table for table in tables if table.rows]
