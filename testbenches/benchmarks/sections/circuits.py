"""Collectives on `ocs-cluster`."""

from bench import Bench
from cases import Run
from rates import rate_table
from tables import Report

COLLECTIVES = {
    "Ring all-reduce, circuits held": ("ring_allreduce", ""),
    "Ring all-reduce, circuits released": ("ring_allreduce", "circuits=released"),
    "Ring all-reduce, out of step": ("ring_allreduce", "control_time=7ns"),
    "Tree all-reduce": ("tree_allreduce", "workload.iterations=1000"),
    "All-to-all": ("all_to_all", "workload.iterations=2"),
}


def measure(bench: Bench) -> Report:
    nodes = f"nodes={bench.scaled(1024)}"
    return [rate_table(bench, "circuits", {
        name: Run("ocs-cluster", workload, f"{nodes} {settings}", "messages")
        for name, (workload, settings) in COLLECTIVES.items()})]
