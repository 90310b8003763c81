"""What an operation costs on 1,024 nodes, against 16."""

from dataclasses import dataclass

import machines
from bench import Bench
from cases import command_line
from loads import ScalableLoad
from tables import Report, Table, Target, span, whole
from timing import best_of

FEW, MANY = 16, 1024
CANNOT_GROW = {"uniprocessor", "lambdanet", "lambdanet-cluster", "no-paralelo", "sgpc"}
NEEDED_SETTINGS = {"otdm": "technology=future"}


@dataclass(frozen=True)
class Growth:
    few_seconds: float
    many_seconds: float
    first_step_seconds: float
    peak_mebibytes: float

    @property
    def ratio(self) -> float:
        return self.many_seconds / self.few_seconds


def growth_of(bench: Bench, name: str, load: ScalableLoad, many: int) -> Growth:
    """A run of one step is taken from each, which leaves out elaboration and cold caches."""
    cases = {}
    for nodes in (FEW, many):
        for is_long in (False, True):
            steps = 1 + max(1, bench.scaled(load.node_steps) // nodes) if is_long else 1
            run = load.spread(name, nodes, steps).with_settings(NEEDED_SETTINGS.get(name, ""))
            cases[nodes, is_long] = command_line(bench, run)
    timings = best_of(cases, bench.rounds(2))
    cost = {nodes: timings[nodes, True].cost_beyond(timings[nodes, False]) for nodes in (FEW, many)}
    return Growth(cost[FEW], cost[many], timings[many, False].cpu_seconds,
                  timings[many, True].peak_mebibytes)


def measure(bench: Bench) -> Report:
    many = 2 * FEW if bench.quick else MANY
    growths = {each.name: growth_of(bench, each.name, load, many)
               for each in machines.shipped(bench)
               if isinstance(load := each.loads[0], ScalableLoad) and each.name not in CANNOT_GROW}
    if not growths:
        return []
    ratios = [each.ratio for each in growths.values()]
    within = sum(0 < ratio <= 3 for ratio in ratios)
    peak = max(each.peak_mebibytes for each in growths.values())
    rows = [[f"`{name}`", 1e9 * each.few_seconds, 1e9 * each.many_seconds, each.ratio,
             each.first_step_seconds, whole(each.peak_mebibytes)] for name, each in growths.items()]
    headings = ["Machine", f"ns an operation, {FEW} nodes", f"{many:,} nodes", "Ratio",
                "Seconds for a run of one step", "Peak MiB"]
    return [Target(f"{many:,} nodes, on each machine that allows it",
                   f"At most 3 × the cost per operation of {FEW}; under 1 GiB",
                   f"{span(ratios)} ×; {within} of {len(ratios)} "
                   f"machines are within; at most {whole(peak)} MiB",
                   within == len(ratios) and peak < 1024),
            Table("scaling", headings, rows)]
