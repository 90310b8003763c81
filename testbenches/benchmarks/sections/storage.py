"""Block requests on disks and on a fiber memory."""

import inputs
from bench import Bench
from cases import Run
from rates import rate_table
from tables import Report


def measure(bench: Bench) -> Report:
    count = bench.scaled(1_000_000)
    spc, msr = inputs.blocks_spc(bench, count, units=4), inputs.blocks_msr(bench, count, units=4)
    generated = f"workload.count={count}"
    runs = [Run(platform, workload, settings, "requests") for platform, workload, settings in (
        ("disk", spc, ""), ("disk", msr, ""), ("disk", inputs.gzipped(msr), ""),
        ("disk", spc, "prefetch=naive"),
        ("disk", "random_blocks", f"{generated} workload.outstanding=32 scheduling=sstf"),
        ("fiber-memory", "random_blocks", f"{generated} light=5ns/m length=100m rate=10Gb/s"),
        ("fiber-memory", "random_blocks", f"{generated} light=5ns/m length=200km rate=256Tb/s"))]
    return [rate_table(bench, "storage", {str(run): run for run in runs})]
