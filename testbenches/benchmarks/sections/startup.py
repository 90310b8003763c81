"""Real time from start to exit, with next to no work."""

import machines
from bench import Bench
from tables import Report, Table, Target, span
from timing import real_seconds

LIMIT = 15


def measure(bench: Bench) -> Report:
    runs = {each.name: each.loads[0].tiny(each.name) for each in machines.shipped(bench)}
    rounds = [[1e3 * real_seconds([bench.linkwave, "run", *run.arguments()])
               for run in runs.values()]
              for _ in range(bench.rounds(15))]
    best = [min(times) for times in zip(*rounds)]
    within = sum(each < LIMIT for each in best)
    rows = [[f"`{name}`", each] for name, each in zip(runs, best)]
    return [Target("Start to exit of a tiny run", f"Under {LIMIT} ms",
                   f"{span(best)} ms; {within} of {len(best)} machines are under",
                   within == len(best)),
            Table("startup", ["Machine", "ms"], rows)]
