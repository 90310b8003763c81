"""The load of each shipped machine."""

import itertools
from dataclasses import dataclass

from bench import Bench
from loads import Blocks, Load, Messages, Packets, References
from timing import Failure, output_of

MULTIPROCESSORS = ["netcache", "optnet", "lambdanet", "dmon-u", "dmon-i", "mesh"]
PAGING = ["optnet-paging", "owcache", "mesh-paging", "nwcache"]
NETWORKS = ["lambdanet-cluster", "optnet-cluster", "dmon-cluster", "optimul", "rainbow",
            "star-track", "teranet", "otdm", "mesh-cluster", "cluster"]
OTHER_MULTICOMPUTERS = ["ocs-cluster", "ocs-sirius", "jcl", "pccom", "sgpc", "no-paralelo"]

# A machine's first load is its main one.
LOADS: dict[str, list[Load]] = {
    "uniprocessor": [References("uniprocessor")],
    **{name: [References("netcache", "nodes=16")] for name in MULTIPROCESSORS + PAGING},
    **{name: [Messages()] for name in NETWORKS + OTHER_MULTICOMPUTERS},
    "disk": [Blocks("disks")],
    "fiber-memory": [Blocks("readers"), References("uniprocessor")],
    "active-network": [Packets()],
}


@dataclass(frozen=True)
class Machine:
    name: str
    loads: list[Load]


def shipped(bench: Bench) -> list[Machine]:
    """Those that the program lists. One without a load is a failure, so that none is forgotten."""
    lines = output_of([bench.linkwave, "list"]).splitlines()
    rows = itertools.takewhile(bool, lines[lines.index("Platforms") + 1:])
    names = [row.split()[0] for row in rows]
    if missing := [name for name in names if name not in LOADS]:
        raise Failure(f"{__file__} has no load for {', '.join(missing)}")
    if unknown := [name for name in bench.only_machines if name not in names]:
        raise Failure(f"--machine: `linkwave list` does not have {', '.join(unknown)}")
    wanted = bench.only_machines or names
    return [Machine(name, loads) for name, loads in LOADS.items() if name in wanted]
