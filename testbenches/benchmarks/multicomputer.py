"""Messages per CPU second on no-paralelo, with its whole connection protocol, beside SimGrid."""

import tempfile
from pathlib import Path

from timing import best_of, simulate

MESSAGES = 204_800
PLATFORM = """<?xml version='1.0'?>
<!DOCTYPE platform SYSTEM "https://simgrid.org/simgrid.dtd">
<platform version="4.1">
  <cluster id="c" prefix="n" suffix="" radical="0-255" speed="1Gf" bw="125MBps" lat="5us"
           sharing_policy="SPLITDUPLEX"/>
</platform>
"""


def write_halo_trace(folder: Path, ranks: int) -> Path:
    """In each step a rank computes, and then exchanges 1 KiB with both of its neighbors."""
    members = [folder / f"halo{ranks}-{rank}.txt" for rank in range(ranks)]
    for rank, member in enumerate(members):
        left, right = (rank - 1) % ranks, (rank + 1) % ranks
        step = ["compute 100000", f"irecv {left} 0 1024 2", f"irecv {right} 1 1024 2",
                f"isend {right} 0 1024 2", f"isend {left} 1 1024 2", "waitall 4"]
        actions = ["init", *step * (MESSAGES // 2 // ranks), "finalize"]
        member.write_text("".join(f"{rank} {action}\n" for action in actions))
    index = folder / f"halo{ranks}.txt"
    index.write_text("".join(f"{member}\n" for member in members))
    return index


def main() -> None:
    print("| Run | Thousand messages a second | × SimGrid | Peak MiB |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        platform = Path(folder, "platform.xml")
        platform.write_text(PLATFORM)
        for ranks in (16, 64, 256):
            index = write_halo_trace(Path(folder), ranks)
            machine = f"no-paralelo --set nodes={ranks}"
            runs = [f"{machine} -w {index}"]
            if ranks == 16:
                runs += [f"{runs[0]} --set flop_rate=1Gflop/s", f"{runs[0]} --set policy=forced",
                         f"{machine} -w halo --set workload.steps=6400",
                         f"{machine} -w halo --set workload.steps=10 --set link_level=pin"]
            simgrid = f"smpirun -np {ranks} -platform {platform} -replay {index}".split()
            timings = best_of({"simgrid": simgrid} | {run: simulate(run) for run in runs})
            peer_rate = MESSAGES / timings.pop("simgrid").cpu_seconds
            print(f"| SimGrid, {ranks} ranks | {peer_rate / 1e3:.0f} | 1 | |")
            for run, timing in timings.items():
                rate = timing.results["summary"]["messages"] / timing.cpu_seconds
                print(f"| `{run.replace(folder + '/', '')}` | {rate / 1e3:.3g} "
                      f"| {rate / peer_rate:.2g} | {timing.peak_mebibytes:.0f} |")


if __name__ == "__main__":
    main()
