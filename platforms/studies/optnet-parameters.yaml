# Carrera Erazo (1999), section 4.4.4: Figures 4.11 to 4.13. Its text gives trends, and neither
# figures nor the values on the axes.
format: 1
description: Chapter 4's machines with other caches, rates and memories
set: {l2_size: 16KiB, rate: 5Gb/s, memory_latency: 44cycles}
points:
  - &updates
    workload: [mg, ocean]
    platform: [optnet, lambdanet, dmon-u]
    outstanding_updates: per_home
  - {<<: *updates, l2_size: [32KiB, 64KiB]}
  - {<<: *updates, rate: [2.5Gb/s, 10Gb/s]}
  - {<<: *updates, memory_latency: [76cycles, 108cycles]}
  - &invalidations {workload: [mg, ocean], platform: dmon-i}
  - {<<: *invalidations, l2_size: [32KiB, 64KiB]}
  - {<<: *invalidations, rate: [2.5Gb/s, 10Gb/s]}
  - {<<: *invalidations, memory_latency: [76cycles, 108cycles]}
baseline: {platform: optnet, outstanding_updates: per_home}

published:
  - name: LambdaNet leads OPTNET at every setting
    <<: &trend {source: Section 4.4.4, figure: time_ns, tolerance: 0}
    where: {platform: optnet}
    excess_over: {platform: lambdanet, outstanding_updates: per_home}
    min_over: &all [workload, l2_size, rate, memory_latency]
    low: 0%
  - name: OPTNET leads DMON-U at every setting
    <<: *trend
    where: {platform: dmon-u}
    excess_over: {platform: optnet, outstanding_updates: per_home}
    min_over: *all
    low: 0%
  - name: DMON-U leads DMON-I at every setting
    <<: *trend
    where: {platform: dmon-i}
    excess_over: {platform: dmon-u, outstanding_updates: per_home}
    min_over: *all
    low: 0%
    note: &allocates >-
      On Mg, DMON-I's write-back caches keep what they write, and miss 276,000 times where DMON-U's
      miss 432,000. That about cancels its slower misses.
  - name: Mg, DMON-U's time ÷ OPTNET's, with 64 KiB against 16 (shrinks)
    <<: &gap {source: Section 4.4.4, figure: normalized_time, high: 100%, tolerance: 0}
    where: {platform: dmon-u, workload: mg, l2_size: 64KiB}
    relative_to: {l2_size: 16KiB}
  - name: Ocean, DMON-I's time ÷ OPTNET's, with 64 KiB against 16 (grows)
    <<: *trend
    figure: normalized_time
    where: {platform: dmon-i, workload: ocean, l2_size: 64KiB}
    relative_to: {l2_size: 16KiB}
    low: 100%
  - name: LambdaNet's time ÷ OPTNET's, at 5 Gb/s against 10 (their gap shrinks)
    <<: *gap
    where: {platform: lambdanet, l2_size: 16KiB, rate: 5Gb/s, memory_latency: 44cycles}
    relative_to: {rate: 10Gb/s}
    max_over: workload
  - name: DMON-U's time ÷ OPTNET's, with 108-cycle memory against 44 (shrinks)
    <<: *gap
    where: {platform: dmon-u, memory_latency: 108cycles}
    relative_to: {memory_latency: 44cycles}
    max_over: workload
