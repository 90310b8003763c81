"""The work that each kind of machine is given. No model was tuned on the small and large inputs."""

from abc import ABC, abstractmethod
from pathlib import Path

import inputs
from bench import Bench
from cases import Run


class Load(ABC):
    # The figure of the summary that counts its operations.
    unit: str
    # Sizes, as `generated` and `text_trace` take them.
    small: int
    large: int
    # What its traces need of the machine.
    trace_settings = ""
    has_binary_trace = False

    def run(self, platform: str, workload: str | Path, settings: str) -> Run:
        return Run(platform, workload, settings, self.unit)

    @abstractmethod
    def tiny(self, platform: str) -> Run:
        """Next to no work, on the machine as it is shipped."""

    @abstractmethod
    def generated(self, platform: str, size: int) -> Run: ...

    def text_trace(self, bench: Bench, size: int) -> Path | None:
        return None


class ScalableLoad(Load):
    # Steps of `spread` for one node, or as many shared among all, that take long enough to time.
    node_steps: int

    @abstractmethod
    def spread(self, platform: str, nodes: int, steps: int) -> Run:
        """A step is the same work for each node, however many there are."""


class References(ScalableLoad):
    unit = "references"
    small, large = 48, 168
    has_binary_trace = True
    node_steps = 4096

    def __init__(self, exporter: str, settings: str = "") -> None:
        self.exporter, self.trace_settings = exporter, settings

    def tiny(self, platform: str) -> Run:
        return self.run(platform, "sor", "workload.n=8 workload.iterations=1")

    def generated(self, platform: str, size: int) -> Run:
        return self.run(platform, "lu",
                        f"{self.trace_settings} workload.n={size} workload.block=12")

    def text_trace(self, bench: Bench, size: int) -> Path:
        return inputs.exported(bench, self.generated(self.exporter, size))

    def spread(self, platform: str, nodes: int, steps: int) -> Run:
        rows, columns = 4 * nodes + 2, 150
        return self.run(platform, "sor", f"nodes={nodes} workload.n=3 workload.iterations={steps} "
                        f"workload.extra_rows={rows - 3} workload.extra_columns={columns - 3}")


class Messages(ScalableLoad):
    RANKS, BYTES = 12, 1400
    unit = "messages"
    small, large = 10, 1200
    trace_settings = f"nodes={RANKS}"
    has_binary_trace = True
    node_steps = 204_800

    def tiny(self, platform: str) -> Run:
        return self.run(platform, "halo", "workload.steps=1")

    def generated(self, platform: str, size: int) -> Run:
        return self.run(platform, "all_to_all", f"{self.trace_settings} "
                        f"workload.size={self.BYTES}B workload.iterations={size}")

    def text_trace(self, bench: Bench, size: int) -> Path:
        return inputs.all_to_all_lwt(bench, self.RANKS, self.BYTES, size)

    def spread(self, platform: str, nodes: int, steps: int) -> Run:
        return self.run(platform, "halo", f"nodes={nodes} workload.steps={steps}")


class Blocks(ScalableLoad):
    UNITS = 6
    unit = "requests"
    small, large = 2000, 400_000
    node_steps = 1_024_000

    def __init__(self, units_key: str) -> None:
        self.units_key = units_key
        self.trace_settings = f"{units_key}={self.UNITS} wrap=true"

    def _random(self, platform: str, units: int, count: int) -> Run:
        return self.run(platform, "random_blocks",
                        f"{self.units_key}={units} workload.units={units} workload.count={count} "
                        f"workload.outstanding={units} workload.read_percent=70")

    def tiny(self, platform: str) -> Run:
        return self.run(platform, "random_blocks", "workload.count=1")

    def generated(self, platform: str, size: int) -> Run:
        return self._random(platform, self.UNITS, size)

    def text_trace(self, bench: Bench, size: int) -> Path:
        return inputs.blocks_spc(bench, size, self.UNITS)

    def spread(self, platform: str, nodes: int, steps: int) -> Run:
        return self._random(platform, nodes, nodes * steps)


class Packets(Load):
    unit = "packet_hops"
    small, large = 1, 150

    def tiny(self, platform: str) -> Run:
        return self.run(platform, "auction", "workload.buyers=1 workload.bids=1")

    def generated(self, platform: str, size: int) -> Run:
        return self.run(platform, "auction",
                        f"workload.buyers=300 workload.items=40 workload.bids={size}")
