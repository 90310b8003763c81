"""Times linkwave beside its peers, and prints Markdown. docs/performance.md has the methods."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import machines
from bench import HERE, Bench
from sections import SECTIONS
from tables import Report, Table, Target, target_table
from timing import Failure

BUILD = HERE.parents[1] / "build"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION",
                        help=f"any of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--linkwave", type=Path, default=BUILD / "linkwave", metavar="PROGRAM",
                        help="time another build of the command; the library stays this tree's")
    parser.add_argument("--machine", action="append", default=[], metavar="NAME",
                        help="in interfaces, startup and scaling, only this one; may be repeated")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N",
                        help="take the best of so many runs, in place of each section's number")
    parser.add_argument("--quick", action="store_true",
                        help="one round of small inputs, to try the cases; its figures mean little")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"no section {unknown[0]}; there are {', '.join(SECTIONS)}")
    return options


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def measure(name: str, bench: Bench) -> Report | None:
    """A failure loses only its own section."""
    print(f"{name}: ", end="", file=sys.stderr, flush=True)
    started = cpu_seconds()
    try:
        report = SECTIONS[name](bench)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return None
    print(f"{cpu_seconds() - started:.0f} CPU seconds", file=sys.stderr)
    return report


def main() -> int:
    options = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="linkwave-benchmark-") as scratch:
        bench = Bench(options.linkwave.absolute(), BUILD / "testbenches/benchmarks/programs",
                      Path(scratch), options.quick, options.rounds, options.machine)
        try:
            machines.shipped(bench)
        except Failure as failure:
            sys.exit(str(failure))
        reports = [measure(name, bench) for name in options.sections or SECTIONS]
    parts = [part for report in reports for part in report or []]
    tables = [part for part in parts if isinstance(part, Table)]
    if targets := [part for part in parts if isinstance(part, Target)]:
        tables.insert(0, target_table(targets))
    print(*tables, sep="\n\n")
    return 1 if None in reports else 0


sys.exit(main())
