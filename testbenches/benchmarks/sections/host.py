"""What the figures were measured on."""

import os
import re
import shutil
from pathlib import Path

from bench import Bench
from tables import Report, Table
from timing import output_of

PACKAGES = {"SystemC": "libsystemc-dev", "Cachegrind": "valgrind", "SimGrid": "libsimgrid-dev",
            "ns-3": "libns3-dev"}


def measure(bench: Bench) -> Report:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    row = {"Host": f"{model[1] if model else os.uname().machine}, {cores} cores",
           "Inputs": "`--quick`" if bench.quick else "Full size"}
    if shutil.which("dpkg-query"):
        for name, package in PACKAGES.items():
            row[name] = output_of(["dpkg-query", "-W", "-f", "${source:Upstream-Version}", package])
    return [Table("host", list(row), [list(row.values())], text_columns=len(row))]
