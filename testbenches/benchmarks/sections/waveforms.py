"""Changes written as VCD: of one stimulus beside `sc_trace`, and of whole machines."""

from dataclasses import replace
from pathlib import Path

from bench import Bench
from cases import Run, command_line, with_waveform
from tables import Report, Table, Target, figure, whole
from timing import Case, best_of, output_of

BUSY, IDLE = 64, 10_000
WRITERS = {"sc_trace": "`sc_trace`", "probes": "linkwave"}
# Timing is too noisy to show less than this.
NO_COST = 1.15


def changes_in(vcd: Path) -> int:
    return int(output_of(["grep", "-c", "^[01xzbs]", vcd]))


def stimulus(bench: Bench, writer: str, idle: int, steps: int) -> Case:
    file = bench.waveform
    return Case([bench.programs / "wave_stimulus", writer, file.with_suffix(""), str(BUSY),
                 str(idle), str(steps)], lambda _: changes_in(file), file)


def compare_writers(bench: Bench) -> Report:
    """A run of one step is taken from each, so that declaring the signals does not count."""
    steps = bench.scaled(150_000)
    lengths = {("sc_trace", 0): steps, ("sc_trace", IDLE): steps // 10,
               ("probes", 0): steps, ("probes", IDLE): steps}
    timings = best_of({(key, is_long): stimulus(bench, *key, length if is_long else 1)
                       for key, length in lengths.items() for is_long in (False, True)},
                      bench.rounds(3))
    rates = {key: 1 / timings[key, True].cost_beyond(timings[key, False]) for key in lengths}
    rows = [[WRITERS[writer], whole(idle), rate / 1e6, rate / rates["sc_trace", 0],
             whole(timings[(writer, idle), True].peak_mebibytes)]
            for (writer, idle), rate in rates.items()]
    ours = rates["probes", 0]
    ratio, idle_cost = ours / rates["sc_trace", 0], ours / rates["probes", IDLE]
    headings = ["Writer", "Idle signals", "Million changes a second", "× `sc_trace` at its best",
                "Peak MiB"]
    return [Target("Waveform writing",
                   "15 million changes a second; 2 × `sc_trace`; idle signals cost nothing",
                   f"{figure(ours / 1e6)} million; {figure(ratio)} ×; {figure(idle_cost)} × the "
                   f"time with {IDLE:,} idle", ours >= 15e6 and ratio >= 2 and idle_cost < NO_COST),
            Table("writers", headings, rows)]


def machine_row(bench: Bench, run: Run) -> list[object]:
    recorded = with_waveform(bench, run)
    recorded = replace(recorded, count=lambda _: changes_in(bench.waveform))
    timings = best_of({"on": recorded, "off": command_line(bench, run)}, bench.rounds(3))
    on, off = timings["on"], timings["off"]
    return [run, on.operations / 1e6, on.rate / 1e6,
            on.operations / (on.cpu_seconds - off.cpu_seconds) / 1e6, whole(on.peak_mebibytes)]


def measure(bench: Bench) -> Report:
    runs = [Run("netcache", "sor", f"workload.iterations={bench.scaled(10)}"),
            Run("cluster", "halo", f"workload.steps={bench.scaled(20_000)}", "messages"),
            Run("no-paralelo", "halo", f"workload.steps={bench.scaled(5)} link_level=pin",
                "messages")]
    headings = ["Run", "Million changes", "Million a second of the run",
                "Million a second that recording adds", "Peak MiB"]
    return [*compare_writers(bench),
            Table("waveforms", headings, [machine_row(bench, run) for run in runs])]
