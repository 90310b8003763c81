"""Times commands. Only a ratio between commands that took turns means much."""

import resource
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Key = TypeVar("Key")
Command = Sequence[str | Path]


class Failure(Exception):
    """A case could not be prepared or run."""


@dataclass(frozen=True)
class Case:
    command: Command
    # The operations that it did, from what it printed or wrote.
    count: Callable[[str], int] = lambda _: 1
    # A file or folder that is removed after each run.
    leaves: Path | None = None


@dataclass(frozen=True)
class Timing:
    """Of a command and its children, start-up included. The peak is the largest process's."""

    cpu_seconds: float
    real_seconds: float
    peak_mebibytes: float
    operations: int
    output: str

    @property
    def rate(self) -> float:
        return self.operations / self.cpu_seconds

    def cost_beyond(self, shorter: "Timing") -> float:
        """CPU seconds for each operation that this did and a shorter run did not."""
        return (self.cpu_seconds - shorter.cpu_seconds) / (self.operations - shorter.operations)


def output_of(command: Command) -> str:
    """What it printed, with standard error last."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise Failure(str(error)) from error
    if done.returncode != 0:
        raise Failure(f"{shlex.join(map(str, command))} failed:\n{done.stderr[-2000:]}")
    return done.stdout + done.stderr


def real_seconds(command: Command) -> float:
    started = time.perf_counter()
    output_of(command)
    return time.perf_counter() - started


def time_once(case: Case) -> Timing:
    # A child of this interpreter would inherit its peak memory, and a child of GNU time does not.
    with tempfile.NamedTemporaryFile("r") as peak:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        started = time.perf_counter()
        output = output_of(["time", "-f", "%M", "-o", peak.name, *case.command])
        real = time.perf_counter() - started
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        kibibytes = int(peak.read())
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    timing = Timing(cpu, real, kibibytes / 1024, case.count(output), output)
    if case.leaves:
        output_of(["rm", "-r", case.leaves])
    if timing.operations <= 0:
        raise Failure(f"{shlex.join(map(str, case.command))} did no work")
    return timing


def best_of(cases: Mapping[Key, Case], rounds: int,
            by: Callable[[Timing], float] = lambda each: each.cpu_seconds) -> dict[Key, Timing]:
    """The cases take turns, so that a slow spell of the host hits them all."""
    runs = [{key: time_once(case) for key, case in cases.items()} for _ in range(rounds)]
    return {key: min((run[key] for run in runs), key=by) for key in cases}
