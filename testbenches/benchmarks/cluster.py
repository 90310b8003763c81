"""Messages per CPU second on a switched cluster, beside SimGrid with the same links."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from multicomputer import MESSAGES, PLATFORM, write_halo_trace
from timing import best_of, simulate

MACHINE = "cluster --set network=switched --set rate=1Gb/s --set latency=5us"
NO_CORRECTIONS = "--cfg=smpi/bw-factor:0:1 --cfg=smpi/lat-factor:0:1"


def peak_mebibytes(command: list[str]) -> float:
    """Of the command's largest process."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return os.wait4(process.pid, 0)[2].ru_maxrss / 2**10


def main() -> None:
    print("| Ranks | Run | Thousand messages a second | × SimGrid | Peak MiB | Simulated ms |")
    print("|--:|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        platform = Path(folder, "platform.xml")
        platform.write_text(PLATFORM)
        for ranks in (16, 64, 256):
            index = write_halo_trace(Path(folder), ranks)
            machine = f"{MACHINE} --set nodes={ranks}"
            steps = MESSAGES // 2 // ranks
            simgrid = f"smpirun -np {ranks} -platform {platform} -replay {index} {NO_CORRECTIONS}"
            commands = {
                "SimGrid": simgrid.split(),
                "The trace": simulate(f"{machine} -w {index}"),
                "The `halo` generator": simulate(f"{machine} -w halo --set workload.steps={steps}"),
            }
            timings = best_of(commands, rounds=5)
            peer = timings["SimGrid"]
            for name, timing in timings.items():
                if timing is peer:
                    simulated = float(re.findall(r"Simulation time (\S+)", peer.output)[0]) * 1e3
                    memory = peak_mebibytes(commands[name])
                else:
                    simulated, memory = timing.results["time_ns"] / 1e6, timing.peak_mebibytes
                print(f"| {ranks} | {name} | {MESSAGES / timing.cpu_seconds / 1e3:.0f} "
                      f"| {peer.cpu_seconds / timing.cpu_seconds:.1f} | {memory:.0f} "
                      f"| {simulated:.1f} |")


if __name__ == "__main__":
    main()
