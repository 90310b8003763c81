# Carrera Erazo (1999), chapter 4.
format: 1
description: Three applications on OPTNET, at 5 Gb/s
platform: optnet
set: {rate: 5Gb/s, memory_latency: 44cycles, outstanding_updates: per_home}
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
    tolerance: 1 point
    note: >-
      Our inner loop writes a word every seven cycles, which saturates both coherence channels at 5
      Gb/s. At 10 Gb/s the stalls vanish. The thesis ran compiled code, and does not give its
      instruction counts.
  - name: Radix, time in write stalls and flushes
    source: Table 4.4
    where: {workload: radix, nodes: 16}
    figure: write_fraction
    value: 23.6%
    tolerance: 10%
    note: >-
      Our Radix is bound by its updates, as the thesis's is, and more so. Its code and the range of
      its keys are ours.
  - name: SOR, time in write stalls and flushes
    source: Table 4.4
    where: {workload: sor, nodes: 16}
    figure: write_fraction
    value: 0.6%
    tolerance: 1 point
  - name: Gauss, use of the request channel
    source: Section 4.2.3
    where: {workload: gauss, nodes: 16}
    figure: star.request[*].utilization
    low: 2%
    high: 12%
    tolerance: 0
    note: &acks >-
      The band is over the thesis's ten applications. Here most of the channel's frames acknowledge
      updates, so it is busier the faster our kernels write.
  - name: Radix, use of the request channel
    source: Section 4.2.3
    where: {workload: radix, nodes: 16}
    figure: star.request[*].utilization
    low: 2%
    high: 12%
    tolerance: 0
    note: *acks
  - name: SOR, use of the request channel
    source: Section 4.2.3
    where: {workload: sor, nodes: 16}
    figure: star.request[*].utilization
    low: 2%
    high: 12%
    tolerance: 0
    note: *acks
