"""Changes written as VCD: of one stimulus beside `sc_trace`, and of whole machines."""

from dataclasses import replace
from pathlib import Path

from bench import Bench
from cases import Run, command_line, with_waveform
from tables import Report, Table, Target, figure, span, whole
from timing import Case, best_of, output_of

BUSY, IDLE = 64, 10_000
WRITERS = {"sc_trace": "`sc_trace`", "probes": "linkwave"}
# Timing is too noisy to show less than this.
NO_COST = 1.15

# A writer, and the number of idle signals.
Key = tuple[str, int]


def changes_in(vcd: Path) -> int:
    return int(output_of(["grep", "-c", "^[01xzbs]", vcd]))


def stimulus(bench: Bench, writer: str, idle: int, steps: int) -> Case:
    file = bench.waveform
    return Case([bench.programs / "wave_stimulus", writer, file.with_suffix(""), str(BUSY),
                 str(idle), str(steps)], lambda _: changes_in(file), file)


def compare_writers(bench: Bench) -> tuple[dict[Key, float], Table]:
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
    headings = ["Writer", "Idle signals", "Million changes a second", "× `sc_trace` at its best",
                "Peak MiB"]
    return rates, Table("writers", headings, rows)


def record_machines(bench: Bench) -> tuple[list[float], Table]:
    runs = [Run("netcache", "sor", f"workload.iterations={bench.scaled(10)}"),
            Run("cluster", "halo", f"workload.steps={bench.scaled(40_000)}", "messages"),
            Run("no-paralelo", "halo", f"workload.steps={bench.scaled(5)} link_level=pin",
                "messages")]
    rates, rows = [], []
    for run in runs:
        recorded = replace(with_waveform(bench, run), count=lambda _: changes_in(bench.waveform))
        on, off = best_of({"on": recorded, "off": command_line(bench, run)},
                          bench.rounds(3)).values()
        rates.append(on.operations / (on.cpu_seconds - off.cpu_seconds))
        rows.append([run, on.operations / 1e6, on.rate / 1e6, rates[-1] / 1e6,
                     whole(on.peak_mebibytes)])
    headings = ["Run", "Million changes", "Million a second of the run",
                "Million a second that recording adds", "Peak MiB"]
    return rates, Table("waveforms", headings, rows)


def measure(bench: Bench) -> Report:
    rates, writers = compare_writers(bench)
    machine_rates, machines = record_machines(bench)
    ours = rates["probes", 0]
    ratio, idle_cost = ours / rates["sc_trace", 0], ours / rates["probes", IDLE]
    measured = (f"{figure(ours / 1e6)} million (machines: {span([x / 1e6 for x in machine_rates])})"
                f"; {figure(ratio)} ×; {figure(idle_cost)} × the time with {IDLE:,} idle")
    return [Target("Waveform writing",
                   "15 million changes a second; 2 × `sc_trace`; idle signals cost nothing",
                   measured, ours >= 15e6 and ratio >= 2 and idle_cost < NO_COST),
            writers, machines]
