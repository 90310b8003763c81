# Carrera Erazo (1999), chapters 4 and 5.
format: 1
description: The latencies of DMON-I without contention
platform: dmon-i
workload: remote_access
# The cache holds every block, so no write-back takes a slot.
set: {l2_size: 256KiB}
sweep:
  together:
    - {rate: [5Gb/s, 10Gb/s], memory_latency: [44cycles, 76cycles]}
    - {workload.access: [read, modify], workload.size: [4B, 32B]}

published:
  - name: Remote read miss at 5 Gb/s
    source: Table 4.1
    where: {rate: 5Gb/s, workload.access: read}
    figure: read_miss_cycles
    value: 133cycles
    tolerance: 2cycles
  - name: Invalidation for eight words at 5 Gb/s
    source: Table 4.2
    where: {rate: 5Gb/s, workload.access: modify}
    figure: invalidation_cycles
    value: 57cycles
    tolerance: 2cycles
  - name: Remote read miss at 10 Gb/s
    source: Table 5.2
    where: {rate: 10Gb/s, workload.access: read}
    figure: read_miss_cycles
    value: 135cycles
    tolerance: 2cycles
  - name: Invalidation for eight words at 10 Gb/s
    source: Table 5.3
    where: {rate: 10Gb/s, workload.access: modify}
    figure: invalidation_cycles
    value: 37cycles
    tolerance: 2cycles
