# The SGPC dissertation, Figure 4.6. The inputs are Figure 4.5's times, and the platform's overheads.
format: 1
description: SGPC's primes on one, three and six workstations
platform: sgpc
workload: primes
points:
  - {workload.distributed: false, nodes: 1, workload.copies: 1}
  - {workload.distributed: true, nodes: [1, 3], workload.copies: 1}
  - {workload.distributed: true, nodes: 6, workload.copies: 2}

published:
  - name: B, without SGPC
    source: Figure 4.6
    where: {workload.distributed: false}
    figure: time_ns
    value: 90.7s
    tolerance: 10%
  - name: C, three modules on one station
    source: Figure 4.6
    where: {workload.distributed: true, nodes: 1}
    figure: time_ns
    value: 95.17s
    tolerance: 10%
  - name: D, three modules on three stations
    source: Figure 4.6
    where: {nodes: 3}
    figure: time_ns
    value: 33.97s
    tolerance: 10%
    note: The time to launch a module, 1.1 s, is fitted to this value.
  - name: E, six modules on six stations
    source: Figure 4.6
    where: {nodes: 6}
    figure: time_ns
    low: 35.6s
    high: 43.9s
    tolerance: 10%
