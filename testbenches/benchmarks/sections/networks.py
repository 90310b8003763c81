"""Flits on a 4 x 4 mesh, beside Noxim if it is there, and random traffic on every network."""

from dataclasses import replace

import peers
from bench import Bench
from cases import Run, command_line, results_in
from machines import NETWORKS
from rates import rate_table
from tables import Report, Table
from timing import best_of

# Noxim's defaults: 32-bit flits, packets of 8, buffers of 4, and 1 GHz.
FLITS_PER_PACKET = 8
PAYLOAD_BITS = 32 * (FLITS_PER_PACKET - 1)
MESH = Run("mesh-cluster", "traffic", "clock=1GHz rate=32Gb/s routing=1cycles "
           f"port[*].header_bits=32 workload.size={PAYLOAD_BITS // 8}B")


def flits_in(output: str) -> int:
    return FLITS_PER_PACKET * int(results_in(output)["stats"]["mesh.packets"])


def mesh_row(bench: Bench, packets_per_cycle: float) -> list[object]:
    run = MESH.with_settings(f"workload.load={round(packets_per_cycle * PAYLOAD_BITS * 1000)}Mb/s "
                             f"workload.messages={bench.scaled(100_000)}")
    cases = {"linkwave": replace(command_line(bench, run), count=flits_in)}
    if peer := peers.noxim(bench, packets_per_cycle):
        cases["Noxim"] = peer
    timings = best_of(cases, bench.rounds(2))
    ours, theirs = timings["linkwave"], timings.get("Noxim")
    beside = [theirs.rate / 1e6, ours.rate / theirs.rate] if theirs else ["not run", ""]
    return [str(packets_per_cycle), ours.rate / 1e6, *beside]


def traffic_table(bench: Bench) -> Table:
    settings = f"nodes=16 rate=10Gb/s workload.load=1Gb/s workload.messages={bench.scaled(20_000)}"
    runs = {f"`{name}`": Run(name, "traffic", settings, "messages") for name in NETWORKS}
    runs["`optimul`, `access=csma_cd`"] = runs["`optimul`"].with_settings("access=csma_cd")
    return rate_table(bench, "traffic", runs)


def measure(bench: Bench) -> Report:
    headings = ["Packets a cycle from each node", "Million flits a second", "Noxim", "× Noxim"]
    return [Table("flits", headings, [mesh_row(bench, load) for load in (0.01, 0.02)]),
            traffic_table(bench)]
