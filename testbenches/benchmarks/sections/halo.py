"""A ring halo on the switched cluster and on Nó//, beside SimGrid."""

from pathlib import Path

import inputs
import peers
from bench import Bench
from cases import Run, command_line, results_in
from tables import Report, Table, Target, figure, span, whole
from timing import Case, Timing, best_of

MESSAGES = 204_800
RANKS = (16, 64, 256)
PEER = "SimGrid"
CLUSTER, NO_PARALELO = "`cluster`, the trace", "`no-paralelo`, the trace"
LINKS = "network=switched rate=1Gb/s latency=5us"


def cases_for(bench: Bench, ranks: int) -> dict[str, Case]:
    steps = bench.scaled(MESSAGES // 2 // ranks)
    trace = inputs.halo_simgrid(bench, ranks, steps)
    runs: dict[str, tuple[str, str | Path, str]] = {
        CLUSTER: ("cluster", trace, LINKS),
        "`cluster`, the generator": ("cluster", "halo", f"{LINKS} workload.steps={steps}"),
        NO_PARALELO: ("no-paralelo", trace, ""),
    }
    if ranks == RANKS[0]:
        runs |= {f"{NO_PARALELO}, `{setting}`": ("no-paralelo", trace, setting)
                 for setting in ("flop_rate=1Gflop/s", "policy=forced")}
        runs["`no-paralelo`, the generator"] = ("no-paralelo", "halo", f"workload.steps={steps}")
        runs["`no-paralelo`, the generator, `link_level=pin`"] = (
            "no-paralelo", "halo", f"workload.steps={bench.scaled(5)} link_level=pin")
    return {PEER: peers.simgrid(trace, ranks, 2 * ranks * steps)} | {
        name: command_line(bench, Run(platform, workload, f"nodes={ranks} {settings}", "messages"))
        for name, (platform, workload, settings) in runs.items()}


def simulated_seconds(name: str, timing: Timing) -> float:
    if name == PEER:
        return peers.simgrid_seconds(timing.output)
    return float(results_in(timing.output)["time_ns"]) / 1e9


def measure(bench: Bench) -> Report:
    rows, ratios = [], {}
    for ranks in RANKS:
        timings = best_of(cases_for(bench, ranks), bench.rounds(3))
        for name, timing in timings.items():
            ratios[name, ranks] = timing.rate / timings[PEER].rate
            rows.append([name, ranks, timing.rate / 1e3, ratios[name, ranks],
                         whole(timing.peak_mebibytes), 1e3 * simulated_seconds(name, timing)])
    cluster, no_paralelo = [ratios[CLUSTER, ranks] for ranks in RANKS], ratios[NO_PARALELO, 16]
    headings = ["Run", "Ranks", "Thousand messages a second", "× SimGrid", "Peak MiB",
                "Simulated ms"]
    return [Target("Halo trace on the switched cluster, 16 to 256 ranks", "15 × SimGrid",
                   span(cluster), min(cluster) >= 15),
            Target("Halo trace on `no-paralelo`, 16 ranks", "4 × SimGrid", figure(no_paralelo),
                   no_paralelo >= 4),
            Table("halo", headings, rows)]
