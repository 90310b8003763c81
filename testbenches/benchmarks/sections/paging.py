"""Out-of-core programs on the paging machines, beside NetCache with the same work."""

from bench import Bench
from cases import Run, command_line
from machines import PAGING
from tables import Report, Table, figure
from timing import best_of

PLATFORMS = ["netcache", *PAGING]


def measure(bench: Bench) -> Report:
    workloads = {
        "fft": f"workload.n={1024 if bench.quick else 65536}",
        "radix": f"workload.n={bench.scaled(327_680)}",
        "sor": f"workload.n={bench.scaled(640)} workload.extra_columns=384 workload.iterations=10",
    }
    rows = []
    for workload, size in workloads.items():
        timings = best_of({name: command_line(bench, Run(name, workload, f"nodes=8 {size}"))
                           for name in PLATFORMS}, bench.rounds(2))
        rates = [each.rate for each in timings.values()]
        rows.append([workload, *(f"{figure(x / 1e6)} ({x / rates[0]:.2f})" for x in rates)])
    headings = ["Million references a second (× `netcache`)", *(f"`{x}`" for x in PLATFORMS)]
    return [Table("paging", headings, rows)]
