"""References per CPU second on the shared-memory machines, beside Cachegrind."""

import re
import struct
import subprocess
import tempfile
from pathlib import Path

from timing import HERE, LINKWAVE, best_of, simulate


def write_sor_trace(path: Path, sweeps: int, processors: int, line: dict[str, str]) -> None:
    """The references of SOR on 256 x 256 floats, with a band of rows for each processor."""
    with path.open("w") as trace:
        for sweep in range(sweeps):
            for row in range(1, 255):
                owner = (row - 1) * processors // 254
                for column in range(1 + (row + sweep) % 2, 255, 2):
                    at = 4 * (256 * row + column)
                    for address in (at - 1024, at + 1024, at - 4, at + 4, at):
                        trace.write(line["read"].format(owner, address))
                    trace.write(line["write"].format(owner, at))
            trace.writelines(line["barrier"].format(each) for each in range(processors))


def write_champsim_trace(path: Path, din: Path, instructions: int) -> None:
    """A loop of instructions, in which every other one makes the din trace's next reference."""
    record = struct.Struct("<Q8xQ8xQ24x")
    with path.open("wb") as trace, din.open() as lines:
        for number, line in zip(range(0, instructions, 2), lines):
            at, target = 0x400000 + 4 * (number % 12), 0x10000000 + int(line[2:], 16)
            store, load = (target, 0) if line[0] == "1" else (0, target)
            trace.write(record.pack(at, store, load) + record.pack(at + 4, 0, 0))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        peer, din, lwt = (Path(folder, name) for name in ("sor", "sor.din", "sor.lwt"))
        subprocess.run(["cc", "-O2", HERE / "relaxation.c", "-o", peer], check=True)
        write_sor_trace(din, 100, 1, {"read": "0 {1:x}\n", "write": "1 {1:x}\n", "barrier": ""})
        write_sor_trace(lwt, 100, 16, {"read": "{} read {:#x} 4\n", "write": "{} write {:#x} 4\n",
                                       "barrier": "{} barrier 0\n"})
        champsim = Path(folder, "sor.champsim")
        write_champsim_trace(champsim, din, 8_000_000)
        subprocess.run(["zstd", "-q", din, champsim], check=True)
        for text in (din, lwt):
            subprocess.run([LINKWAVE, "trace", "convert", text, "-o", f"{text}.lwz"], check=True)
        runs = [
            "netcache -w sor",
            "netcache -w sor --set lockstep=true",
            "netcache -w sor --set workload.n=600 --set workload.iterations=20",
            "netcache -w sor --set workload.n=1024 --set workload.iterations=4",
            "netcache -w sor --set nodes=256 --set workload.n=1024 --set workload.iterations=4",
            "uniprocessor -w sor",
            f"netcache -w {lwt}",
            f"netcache -w {lwt}.lwz",
            f"uniprocessor -w {din}",
            f"uniprocessor -w {din}.zst",
            f"uniprocessor -w {din}.lwz",
            f"uniprocessor -w {champsim}",
            f"uniprocessor -w {champsim}.zst",
        ]
        cachegrind = ["valgrind", "--tool=cachegrind", "--cache-sim=yes", "--D1=4096,1,32",
                      "--LL=16384,1,64", "--cachegrind-out-file=/dev/null", str(peer), "1000"]
        timings = best_of({"cachegrind": cachegrind} | {run: simulate(run) for run in runs})

    yardstick = timings.pop("cachegrind")
    references = int(re.findall(r"D +refs: +([\d,]+)", yardstick.output)[0].replace(",", ""))
    peer_rate = references / yardstick.cpu_seconds
    print("| Run | Million references a second | × Cachegrind | Peak MiB |\n|---|--:|--:|--:|")
    print(f"| Cachegrind, SOR | {peer_rate / 1e6:.1f} | 1 | |")
    for run, timing in timings.items():
        rate = timing.results["summary"]["references"] / timing.cpu_seconds
        print(f"| `{run.replace(folder + '/', '')}` | {rate / 1e6:.1f} | {rate / peer_rate:.2f} "
              f"| {timing.peak_mebibytes:.0f} |")


if __name__ == "__main__":
    main()
