"""Block requests per CPU second."""

import random
import subprocess
import tempfile
from pathlib import Path

from timing import best_of, simulate

REQUESTS = 2_000_000


def write_traces(spc: Path, msr: Path) -> None:
    """Four disks, with a third of the requests writes, and half following on from the last."""
    chance = random.Random(1)
    seconds, unit, sector = 0.0, 0, 0
    with spc.open("w") as spc_file, msr.open("w") as msr_file:
        for _ in range(REQUESTS):
            seconds += chance.expovariate(100)
            if chance.random() < 0.5:
                unit, sector = chance.randrange(4), chance.randrange(2_000_000)
            size = chance.choice((512, 4096, 4096, 8192, 16384))
            kind = chance.choice(("Read", "Read", "Write"))
            spc_file.write(f"{unit},{sector},{size},{kind[0]},{seconds:.6f}\n")
            ticks = 128_166_372_000_000_000 + int(seconds * 1e7)
            msr_file.write(f"{ticks},host,{unit},{kind},{sector * 512},{size},1000\n")
            sector += size // 512


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        spc, msr = Path(folder, "mix.spc"), Path(folder, "mix.csv")
        write_traces(spc, msr)
        subprocess.run(["gzip", "-k1", msr], check=True)
        runs = [
            f"disk -w {spc}",
            f"disk -w {msr}",
            f"disk -w {msr}.gz",
            f"disk -w {spc} --set prefetch=naive",
            f"disk --set workload.count={REQUESTS} --set workload.outstanding=32 --set scheduling=sstf",
        ]
        timings = best_of({run: simulate(run) for run in runs})

    print("| Run | Million requests a second | Peak MiB |\n|---|--:|--:|")
    for run, timing in timings.items():
        rate = timing.results["summary"]["requests"] / timing.cpu_seconds
        print(f"| `{run.replace(folder + '/', '')}` | {rate / 1e6:.2f} "
              f"| {timing.peak_mebibytes:.0f} |")


if __name__ == "__main__":
    main()
