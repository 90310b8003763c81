"""Packet hops on a chain of routers, beside ns-3, and in the full auction."""

import peers
from bench import HERE, Bench
from cases import Run, command_line
from tables import Report, Table, Target, figure, whole
from timing import best_of

PEER = "ns-3, the chain"


def measure(bench: Bench) -> Report:
    echoes = bench.scaled(50_000)
    chains = [Run(HERE / "chain.yaml", "echo", f"workload.requests={count}", "packet_hops")
              for count in (echoes, 20 * echoes)]
    auctions = [Run("active-network", "auction",
                    f"scheme={scheme} workload.bids={bench.scaled(1024)}", "packet_hops")
                for scheme in ("sequential", "network-memory")]
    timings = best_of({PEER: peers.ns3(bench, echoes)} |
                      {str(run): command_line(bench, run) for run in chains}, bench.rounds(3))
    ratios = {name: timing.rate / timings[PEER].rate for name, timing in timings.items()}
    timings |= best_of({str(run): command_line(bench, run) for run in auctions}, rounds=1)
    rows = [[name, timing.rate / 1e6, ratios.get(name, ""), timing.cpu_seconds,
             whole(timing.peak_mebibytes)] for name, timing in timings.items()]
    ratio = ratios[str(chains[0])]
    headings = ["Run", "Million packet hops a second", "× ns-3", "CPU seconds", "Peak MiB"]
    return [Target("Packet hops", "30 × ns-3", figure(ratio), ratio >= 30),
            Table("packets", headings, rows)]
