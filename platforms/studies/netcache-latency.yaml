# Carrera Erazo (1999), chapter 5.
format: 1
description: NetCache's latencies without contention, and its ring
platform: netcache
workload: remote_access
points:
  - workload.access: read
    together: &rates {rate: [10Gb/s, 5Gb/s], ring_length: [45m, 90m]}
  # The ring holds 480 remote blocks and the second-level cache 256, so later rounds hit in the ring.
  - {workload.access: read, workload.blocks: 480, warmup: 480, together: *rates}
  - {workload.access: write, workload.size: 32B}

published:
  - name: Ring hit
    source: Table 5.1
    where: &hit {workload.blocks: 480, rate: 10Gb/s}
    figure: read_miss_cycles
    value: 46cycles
    tolerance: 2cycles
  - name: Ring miss
    source: Table 5.1
    where: {workload.blocks: null, rate: 10Gb/s}
    figure: read_miss_cycles
    value: 119cycles
    tolerance: 2cycles
  - name: Update of eight words
    source: Table 5.3
    where: {workload.access: write}
    figure: update_cycles
    value: 41cycles
    tolerance: 2cycles
  - name: Ring hit at 5 Gb/s
    source: Section 5.3.4
    where: {workload.blocks: 480, rate: 5Gb/s}
    figure: read_miss_cycles
    value: 68cycles
    tolerance: 2cycles
  - name: Ring miss at 5 Gb/s
    source: Section 5.3.4
    where: {workload.blocks: null, rate: 5Gb/s}
    figure: read_miss_cycles
    value: 140cycles
    tolerance: 2cycles
  - name: Capacity of the ring
    source: Section 5.2.1
    where: *hit
    figure: ring.capacity
    value: 32KiB
    tolerance: 0
  - name: A lap of the ring
    source: Section 5.2.1
    where: *hit
    figure: ring.lap_cycles
    value: 40cycles
    tolerance: 2cycles
    note: >-
      The thesis gives about 45 m of fiber, and light takes 4.90 ns for each meter. A lap of 40
      cycles would need 41 m, which holds three blocks in a channel rather than four.
