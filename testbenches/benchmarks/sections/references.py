"""SOR's references, from the generator and from each kind of trace, beside Cachegrind."""

import inputs
import peers
from bench import Bench
from cases import Run, command_line
from tables import Report, Table, Target, figure, whole
from timing import best_of

PEER = "Cachegrind"


def measure(bench: Bench) -> Report:
    def sor(platform: str, iterations: int, settings: str = "") -> Run:
        return Run(platform, "sor", f"{settings} workload.iterations={bench.scaled(iterations)}")

    din = inputs.sor_din(bench, bench.scaled(50))
    lwt = inputs.sor_lwt(bench, bench.scaled(50), processors=16)
    champsim = inputs.sor_champsim(bench, bench.scaled(10))
    netcache, from_din = sor("netcache", 100), Run("uniprocessor", din)
    runs = [netcache, sor("netcache", 10, "lockstep=true"), sor("netcache", 20, "workload.n=600"),
            sor("netcache", 4, "workload.n=1024"), Run("netcache", lwt),
            Run("netcache", inputs.binary(bench, lwt)), sor("uniprocessor", 100), from_din,
            *(Run("uniprocessor", trace) for trace in (
                inputs.compressed(din), inputs.binary(bench, din), champsim,
                inputs.compressed(champsim)))]
    cases = {PEER: peers.cachegrind(bench)} | {str(run): command_line(bench, run) for run in runs}
    timings = best_of(cases, bench.rounds(3))
    ratios = {name: timing.rate / timings[PEER].rate for name, timing in timings.items()}

    def target(work: str, run: Run, numerator: int, denominator: int) -> Target:
        ratio = ratios[str(run)]
        return Target(work, f"{numerator}/{denominator} of Cachegrind", figure(ratio),
                      ratio >= numerator / denominator)

    targets = [target("`netcache`, 16 nodes, SOR", netcache, 2, 3),
               target("`uniprocessor` from din text", from_din, 1, 2)]
    rows = [[name, timing.rate / 1e6, ratios[name], whole(timing.peak_mebibytes)]
            for name, timing in timings.items()]
    headings = ["Run", "Million references a second", "× Cachegrind", "Peak MiB"]
    return [*targets, Table("references", headings, rows)]
