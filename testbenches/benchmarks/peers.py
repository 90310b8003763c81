"""The other simulators, each as a case."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bench import HERE, Bench
from timing import Case, Failure, output_of

SOURCES = HERE / "peer_programs"
NS3_MODULES = ["applications", "internet", "point-to-point", "network", "core"]


def _number_after(pattern: str, output: str) -> float:
    found = re.search(pattern + r"\s*([\d,.]+)", output)
    if not found:
        raise Failure(f"nothing matches '{pattern}' in:\n{output}")
    return float(found[1].replace(",", ""))


def _count_after(pattern: str) -> Callable[[str], int]:
    return lambda output: int(_number_after(pattern, output))


@cache
def _compiled(bench: Bench, compiler: str, source: str, *flags: str) -> Path:
    program = bench.new_file(Path(source).stem)
    output_of([compiler, "-O2", SOURCES / source, "-o", program, *flags])
    return program


def cachegrind(bench: Bench) -> Case:
    """SOR's data references, with the caches of a NetCache node."""
    return Case(["valgrind", "--tool=cachegrind", "--cache-sim=yes", "--D1=4096,1,32",
                 "--LL=16384,1,64", "--cachegrind-out-file=/dev/null",
                 _compiled(bench, "gcc", "relaxation.c"), str(bench.scaled(1000))],
                _count_after("D +refs:"))


def simgrid(trace: Path, ranks: int, messages: int) -> Case:
    """Without its correction factors, so that its simulated time can be compared."""
    return Case(["smpirun", "-np", str(ranks), "-platform", SOURCES / "cluster.xml", "-replay",
                 trace, "--cfg=smpi/bw-factor:0:1", "--cfg=smpi/lat-factor:0:1"],
                lambda _: messages)


def simgrid_seconds(output: str) -> float:
    return _number_after("Simulation time", output)


def ns3(bench: Bench, echoes: int) -> Case:
    """The packet hops of chain.yaml."""
    libraries = (f"-lns3-{module}" for module in NS3_MODULES)
    program = _compiled(bench, "g++", "echo_chain.cpp", "-std=c++23", *libraries)
    return Case([program, str(echoes)], _count_after("hops:"))


def noxim(bench: Bench, packets_per_cycle: float) -> Case | None:
    """The flits of its default mesh, if NOXIM names the program in its source tree's `bin`."""
    if not (program := os.environ.get("NOXIM")):
        return None
    folder = Path(program).parent
    return Case([program, "-config", folder / "../config_examples/default_config.yaml", "-power",
                 folder / "power.yaml", "-seed", "1", "-warmup", "0", "-sim",
                 str(bench.scaled(100_000)), "-pir", str(packets_per_cycle), "poisson"],
                _count_after("Total received flits:"))
