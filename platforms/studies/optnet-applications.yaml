# Carrera Erazo (1999), chapter 4.
format: 1
description: Three applications on OPTNET, at 5 Gb/s
platform: optnet
set: {rate: 5Gb/s, memory_latency: 44cycles}
sweep:
  workload: [gauss, radix, sor]
  nodes: [1, 2, 4, 8, 16]
baseline: {nodes: 1}

published:
  - name: SOR, speedup on 16 nodes
    source: Section 4.4.1
    where: {workload: sor, nodes: 16}
    figure: speedup
    low: 14
    tolerance: 0
  - name: Gauss, time in write stalls and flushes
    source: Table 4.4
    where: {workload: gauss, nodes: 16}
    figure: write_fraction
    value: 0.7%
    tolerance: 0.01
  - name: Radix, time in write stalls and flushes
    source: Table 4.4
    where: {workload: radix, nodes: 16}
    figure: write_fraction
    value: 23.6%
    tolerance: 10%
  - name: SOR, time in write stalls and flushes
    source: Table 4.4
    where: {workload: sor, nodes: 16}
    figure: write_fraction
    value: 0.6%
    tolerance: 0.01
  - name: Gauss, use of the request channel
    source: Section 4.2.3
    where: {workload: gauss, nodes: 16}
    figure: star.request[*].utilization
    low: 2%
    high: 12%
    tolerance: 0
  - name: Radix, use of the request channel
    source: Section 4.2.3
    where: {workload: radix, nodes: 16}
    figure: star.request[*].utilization
    low: 2%
    high: 12%
    tolerance: 0
  - name: SOR, use of the request channel
    source: Section 4.2.3
    where: {workload: sor, nodes: 16}
    figure: star.request[*].utilization
    low: 2%
    high: 12%
    tolerance: 0
