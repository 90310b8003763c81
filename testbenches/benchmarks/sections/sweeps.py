"""What a sweep adds to its runs: for each point, on two cores, and at 10,000 points."""

import os
from dataclasses import replace

from bench import Bench
from cases import Run, swept
from tables import Report, Table, figure, whole
from timing import Case, best_of, time_once

Row = list[str]


def clocks(points: int) -> list[str]:
    return [f"{101 + point}MHz" for point in range(points)]


def gauss(platform: str, n: int) -> Run:
    return Run(platform, "gauss", f"workload.n={n}")


def sweep(bench: Bench, run: Run, points: int, jobs: int) -> Case:
    axis = {"from": clocks(points)[0], "to": clocks(points)[-1], "step": "1MHz"}
    return swept(bench, run, {"clock": axis}, jobs)


def on_one_core(case: Case) -> Case:
    """There the supervisor's work cannot hide beside its child's."""
    return replace(case, command=["taskset", "-c", str(min(os.sched_getaffinity(0))),
                                  *case.command])


def real_seconds(bench: Bench, *cases: Case) -> list[float]:
    timings = best_of(dict(enumerate(cases)), bench.rounds(2), by=lambda each: each.real_seconds)
    return [each.real_seconds for each in timings.values()]


def overhead(bench: Bench, points: int) -> Row:
    run, settings = gauss("netcache", 8), bench.new_file("settings")
    settings.write_text("".join(f"clock={clock}\n" for clock in clocks(points)))
    plain = Case(["xargs", "-a", settings, "-n", "1", bench.linkwave, "run", "--json",
                  *run.arguments(), "--set"])
    swept_ms, plain_ms = (1e3 * seconds / points for seconds in real_seconds(
        bench, on_one_core(sweep(bench, run, points, 1)), on_one_core(plain)))
    return [f"Overhead for each of {points} tiny points",
            f"{swept_ms - plain_ms:.1f} ms: {figure(swept_ms)} ms against {figure(plain_ms)} ms"]


def two_cores(bench: Bench, points: int, n: int) -> Row:
    one_job, two_jobs = (sweep(bench, gauss("netcache", n), points, jobs) for jobs in (1, 2))
    confined, free, two = real_seconds(bench, on_one_core(one_job), one_job, two_jobs)
    return [f"Throughput of `-j 2`, for {points} points of {whole(1e3 * confined / points)} ms",
            f"{figure(confined / two)} × one core's; {figure(free / two)} × `-j 1` on two cores"]


def growth(bench: Bench, points: int) -> Row:
    case = sweep(bench, gauss("uniprocessor", 8), points, 2)
    first, again = time_once(replace(case, leaves=None)), time_once(case)
    return [f"{points:,} tiny points", f"{figure(first.real_seconds)} s in "
            f"{whole(first.peak_mebibytes)} MiB; {figure(again.real_seconds)} s with all kept"]


def measure(bench: Bench) -> Report:
    rows = [overhead(bench, bench.scaled(100)), two_cores(bench, bench.scaled(40), n=128),
            two_cores(bench, bench.scaled(100), n=8), growth(bench, bench.scaled(1_000)),
            growth(bench, bench.scaled(10_000))]
    return [Table("sweeps", ["What", "Result"], rows, text_columns=2)]
