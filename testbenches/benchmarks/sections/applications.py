"""The twelve applications on each multiprocessor, beside Cachegrind."""

from statistics import geometric_mean

import peers
from bench import Bench
from cases import Run, command_line
from machines import MULTIPROCESSORS
from tables import Report, Table, Target, span, whole
from timing import time_once

# CG repeats one solution 15 times, so two have its rate.
FULL_SIZES = {"cg": "iterations=2"}
QUICK_SIZES = {"cg": "n=100 iterations=1", "em3d": "n=256", "fft": "n=1024", "gauss": "n=32",
               "lu": "n=48", "mg": "nx=8 ny=8 nz=16 iterations=1", "ocean": "n=18 steps=1",
               "radix": "n=4096 radix=64", "raytrace": "n=16 detail=8", "sor": "iterations=1",
               "water": "n=64 steps=1", "wf": "n=32"}


def measure(bench: Bench) -> Report:
    def run(machine: str, application: str) -> Run:
        sizes = (QUICK_SIZES if bench.quick else FULL_SIZES).get(application, "")
        return Run(machine, application, " ".join(f"workload.{each}" for each in sizes.split()))

    columns, peer_rates = [], []
    for machine in MULTIPROCESSORS:
        peer_rates.append(time_once(peers.cachegrind(bench)).rate)
        columns.append([time_once(command_line(bench, run(machine, each))) for each in QUICK_SIZES])
    means = [geometric_mean(timing.rate for timing in column) for column in columns]
    # The applications run once, so they are compared with the peer's mean and not with its best.
    ratios = [mean / geometric_mean(peer_rates) for mean in means]
    rows = [[application, *(timing.rate / 1e6 for timing in row)]
            for application, row in zip(QUICK_SIZES, zip(*columns))]
    rows += [["Geometric mean", *(mean / 1e6 for mean in means)], ["× Cachegrind", *ratios],
             ["Peak MiB", *(whole(max(x.peak_mebibytes for x in column)) for column in columns)]]
    headings = ["Million references a second", *(f"`{name}`" for name in MULTIPROCESSORS)]
    return [Target("The twelve applications on each multiprocessor, geometric mean",
                   "1/4 of Cachegrind", span(ratios), min(ratios) >= 1 / 4),
            Table("applications", headings, rows)]
