# Carrera Erazo (1999), chapter 4.
format: 1
description: OPTNET's latencies without contention, at 5 Gb/s
platform: optnet
workload: remote_access
set: {rate: 5Gb/s, memory_latency: 44cycles, outstanding_updates: per_home}
sweep:
  together:
    workload.access: [read, write]
    workload.size: [4B, 32B]

published:
  - name: Remote read miss
    source: Table 4.1
    where: {workload.access: read}
    figure: read_miss_cycles
    value: 107cycles
    tolerance: 2cycles
  - name: Update of eight words
    source: Table 4.2
    where: {workload.access: write}
    figure: update_cycles
    value: 57cycles
    tolerance: 2cycles
