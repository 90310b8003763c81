# Carrera Erazo (1999), chapters 4 and 5.
format: 1
description: The latencies of LambdaNet without contention
platform: lambdanet
workload: remote_access
sweep:
  together:
    - {rate: [5Gb/s, 10Gb/s], memory_latency: [44cycles, 76cycles]}
    - {workload.access: [read, write], workload.size: [4B, 32B]}

published:
  - name: Remote read miss at 5 Gb/s
    source: Table 4.1
    where: {rate: 5Gb/s, workload.access: read}
    figure: read_miss_cycles
    value: 91cycles
    tolerance: 2cycles
  - name: Update of eight words at 5 Gb/s
    source: Table 4.2
    where: {rate: 5Gb/s, workload.access: write}
    figure: update_cycles
    value: 31cycles
    tolerance: 2cycles
  - name: Remote read miss at 10 Gb/s
    source: Table 5.2
    where: {rate: 10Gb/s, workload.access: read}
    figure: read_miss_cycles
    value: 111cycles
    tolerance: 2cycles
  - name: Update of eight words at 10 Gb/s
    source: Table 5.3
    where: {rate: 10Gb/s, workload.access: write}
    figure: update_cycles
    value: 24cycles
    tolerance: 2cycles
