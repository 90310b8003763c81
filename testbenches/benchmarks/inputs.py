"""Writes the traces that are timed. Each is made once, when it is first asked for."""

import random
import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from bench import Bench
from cases import Run
from timing import output_of

SOR_SIDE = 256


def _written(bench: Bench, name: str, text: str, repeats: int = 1) -> Path:
    file = bench.new_file(name)
    with file.open("w") as stream:
        stream.writelines([text] * repeats)
    return file


@cache
def compressed(trace: Path) -> Path:
    output_of(["zstd", "-q", trace])
    return Path(f"{trace}.zst")


@cache
def gzipped(trace: Path) -> Path:
    output_of(["gzip", "-k1", trace])
    return Path(f"{trace}.gz")


@cache
def binary(bench: Bench, trace: Path) -> Path:
    output_of([bench.linkwave, "trace", "convert", trace, "-o", f"{trace}.lwz"])
    return Path(f"{trace}.lwz")


@cache
def exported(bench: Bench, run: Run) -> Path:
    """What the processors do under a generator, as lwt."""
    file = bench.new_file(f"{run.workload}.lwt")
    platform, _, generator, *settings = run.arguments()
    output_of([bench.linkwave, "trace", "convert", generator, "--platform", platform, *settings,
               "-o", file])
    return file


def _sor_sweep(color: int) -> Iterator[tuple[int, bool, int]]:
    """The row, whether it is a write, and the address of each reference to a grid of floats."""
    for row in range(1, SOR_SIDE - 1):
        for column in range(1 + (row + color) % 2, SOR_SIDE - 1, 2):
            at = 4 * (SOR_SIDE * row + column)
            for address in (at - 4 * SOR_SIDE, at + 4 * SOR_SIDE, at - 4, at + 4, at):
                yield row, False, address
            yield row, True, at


def sor_din(bench: Bench, iterations: int) -> Path:
    text = "".join(f"{is_write:d} {address:x}\n"
                   for color in (0, 1) for _, is_write, address in _sor_sweep(color))
    return _written(bench, "sor.din", text, iterations)


def sor_lwt(bench: Bench, iterations: int, processors: int) -> Path:
    """Each processor has a band of rows."""
    lines = []
    for color in (0, 1):
        for row, is_write, address in _sor_sweep(color):
            owner = (row - 1) * processors // (SOR_SIDE - 2)
            lines.append(f"{owner} {'write' if is_write else 'read'} {address:#x} 4\n")
        lines += [f"{each} barrier 0\n" for each in range(processors)]
    return _written(bench, "sor.lwt", "".join(lines), iterations)


def sor_champsim(bench: Bench, iterations: int) -> Path:
    """A loop of twelve instructions, in which every other one makes SOR's next reference."""
    record = struct.Struct("<Q8xQ8xQ24x")
    records = []
    for number, (_, is_write, address) in enumerate([*_sor_sweep(0), *_sor_sweep(1)]):
        at, target = 0x400000 + 8 * (number % 6), 0x10000000 + address
        store, load = (target, 0) if is_write else (0, target)
        records += [record.pack(at, store, load), record.pack(at + 4, 0, 0)]
    file = bench.new_file("sor.champsim")
    with file.open("wb") as stream:
        stream.writelines([b"".join(records)] * iterations)
    return file


def halo_simgrid(bench: Bench, ranks: int, steps: int) -> Path:
    """In each step a rank computes, and then exchanges 1 KiB with both of its neighbors."""
    members = []
    for rank in range(ranks):
        left, right = (rank - 1) % ranks, (rank + 1) % ranks
        step = ["compute 100000", f"irecv {left} 0 1024 2", f"irecv {right} 1 1024 2",
                f"isend {right} 0 1024 2", f"isend {left} 1 1024 2", "waitall 4"]
        actions = ["init", *step * steps, "finalize"]
        members.append(_written(bench, "rank.txt", "".join(f"{rank} {x}\n" for x in actions)))
    return _written(bench, "halo.txt", "".join(f"{member}\n" for member in members))


@cache
def all_to_all_lwt(bench: Bench, ranks: int, size: int, iterations: int) -> Path:
    text = "".join(f"{rank} send {(rank + distance) % ranks} {size}\n"
                   f"{rank} recv {(rank - distance) % ranks} {size}\n"
                   for distance in range(1, ranks) for rank in range(ranks))
    return _written(bench, "all_to_all.lwt", text, iterations)


def _block_requests(count: int, units: int) -> Iterator[tuple[float, int, int, int, str]]:
    """The time, unit, sector, size and kind. A third are writes, and half follow the last one."""
    chance = random.Random(1)
    seconds, unit, sector = 0.0, 0, 0
    for _ in range(count):
        seconds += chance.expovariate(25 * units)
        if chance.random() < 0.5:
            unit, sector = chance.randrange(units), chance.randrange(2_000_000)
        size = chance.choice((512, 4096, 4096, 8192, 16384))
        yield seconds, unit, sector, size, chance.choice(("Read", "Read", "Write"))
        sector += size // 512


@cache
def blocks_spc(bench: Bench, count: int, units: int) -> Path:
    return _written(bench, "mix.spc", "".join(
        f"{unit},{sector},{size},{kind[0]},{seconds:.6f}\n"
        for seconds, unit, sector, size, kind in _block_requests(count, units)))


def blocks_msr(bench: Bench, count: int, units: int) -> Path:
    first_tick = 128_166_372_000_000_000
    return _written(bench, "mix.csv", "".join(
        f"{first_tick + int(seconds * 1e7)},host,{unit},{kind},{sector * 512},{size},1000\n"
        for seconds, unit, sector, size, kind in _block_requests(count, units)))
