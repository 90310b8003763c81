"""What a sweep adds to its runs: for each point, on two cores, and at 10,000 points."""

import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from timing import LINKWAVE, simulate

LATENCIES = 20


@dataclass(frozen=True)
class Sweep:
    seconds: float
    peak_mebibytes: float


def sweep(folder: Path, points: int, jobs: int, platform: str, n: int) -> Sweep:
    """Real time from start to report, and the peak memory of the supervising process."""
    study = folder / "study.yaml"
    study.write_text(
        f"format: 1\nplatform: {platform}\nworkload: {{type: gauss, n: {n}}}\n"
        "sweep:\n"
        f"  clock: {{from: 101MHz, to: {100 + points // LATENCIES}MHz, step: 1MHz}}\n"
        f"  memory_latency: {{from: 1cycle, to: {LATENCIES}cycles, step: 1cycle}}\n"
    )
    command = [LINKWAVE, "sweep", str(study), "--out", str(folder / "out"), "-j", str(jobs)]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        # wait4's figure would include this interpreter's memory.
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        peak = int(found[1]) if found else peak
        time.sleep(0.01)
    if process.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Sweep(time.perf_counter() - started, peak / 1024)


def fresh_sweep(points: int, jobs: int, n: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return sweep(Path(folder), points, jobs, "netcache", n).seconds


def plain_runs(points: int, n: int) -> float:
    started = time.perf_counter()
    for point in range(points):
        command = simulate(
            f"netcache --set workload.n={n} --set clock={101 + point // LATENCIES}MHz "
            f"--set memory_latency={1 + point % LATENCIES}cycles"
        )
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def on_one_core(measure: Callable[[], float]) -> float:
    """There the supervisor's work cannot hide beside its child's."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    seconds = measure()
    os.sched_setaffinity(0, cores)
    return seconds


def fastest(*measures: Callable[[], float]) -> list[float]:
    """The best of three rounds, in which the measures take turns."""
    return [min(times) for times in zip(*([each() for each in measures] for _ in range(3)))]


def overhead(points: int = 100) -> None:
    totals = fastest(
        lambda: on_one_core(lambda: fresh_sweep(points, 1, 8)),
        lambda: on_one_core(lambda: plain_runs(points, 8)),
    )
    swept, plain = (1000 * seconds / points for seconds in totals)
    print(f"a point of 16 nodes: {swept:.1f} ms in a sweep, {plain:.1f} ms by `linkwave run`")
    print(f"  overhead {swept - plain:.1f} ms (goal: under 20)")


def two_cores(points: int, n: int) -> None:
    confined, one, two = fastest(
        lambda: on_one_core(lambda: fresh_sweep(points, 1, n)),
        lambda: fresh_sweep(points, 1, n),
        lambda: fresh_sweep(points, 2, n),
    )
    print(f"{points} points of {1000 * confined / points:.0f} ms, throughput of -j 2 (goal: 1.8):")
    print(f"  {confined / two:.2f} times that of one core, {one / two:.2f} times -j 1 on two cores")


def growth() -> None:
    for points in (1_000, 10_000):
        with tempfile.TemporaryDirectory() as folder:
            first, again = (sweep(Path(folder), points, 2, "uniprocessor", 8) for _ in range(2))
        print(
            f"{points:,} points: {first.seconds:.2f} s, {1000 * first.seconds / points:.2f} ms "
            f"each, {first.peak_mebibytes:.1f} MiB; {again.seconds:.2f} s with nothing left to run"
        )


if __name__ == "__main__":
    overhead()
    two_cores(points=40, n=128)
    two_cores(points=100, n=8)
    growth()
