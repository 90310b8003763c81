"""Packet hops per CPU second on a chain of routers, and in the full auction.

Set NS3_CHAIN to a program that sends its argument's count of UDP echoes over the same chain in ns-3,
to time that in the same run.
"""

import os

from timing import HERE, best_of, simulate

HOPS_PER_ECHO = 12
PEER_ECHOES = 20_000


def main() -> None:
    chain = f"{HERE}/chain.yaml --set workload.requests="
    runs = [f"{chain}50000", f"{chain}1000000", "active-network --set scheme=sequential",
            "active-network --set scheme=network-memory"]
    commands = {run: simulate(run) for run in runs}
    if peer := os.environ.get("NS3_CHAIN"):
        commands["ns-3"] = [peer, str(PEER_ECHOES)]
    timings = best_of(commands, 2)
    print("| Run | Million packet hops a second | CPU seconds | Peak MiB |\n|---|--:|--:|--:|")
    if timing := timings.pop("ns-3", None):
        rate = PEER_ECHOES * HOPS_PER_ECHO / timing.cpu_seconds
        print(f"| ns-3, the chain | {rate / 1e6:.2f} | {timing.cpu_seconds:.1f} | |")
    for run, timing in timings.items():
        rate = timing.results["summary"]["packet_hops"] / timing.cpu_seconds
        print(f"| `{run.replace(f'{HERE}/', '')}` | {rate / 1e6:.1f} | {timing.cpu_seconds:.1f} "
              f"| {timing.peak_mebibytes:.0f} |")


if __name__ == "__main__":
    main()
