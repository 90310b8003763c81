"""Each section times some cases, and reports tables and the targets that they decide."""

from collections.abc import Callable

from bench import Bench
from tables import Report

from . import (applications, circuits, halo, host, interfaces, networks, packets, paging,
               references, scaling, startup, storage, sweeps, waveforms)

SECTIONS: dict[str, Callable[[Bench], Report]] = {
    module.__name__.rpartition(".")[2]: module.measure
    for module in (references, applications, halo, packets, waveforms, startup, scaling,
                   interfaces, networks, circuits, paging, storage, sweeps, host)
}
