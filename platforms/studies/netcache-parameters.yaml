# Carrera Erazo (1999), section 5.3.4: Figures 5.10 to 5.12. Its text gives trends, and few of the
# values on the axes. The ring's length changes with the rate, so that it always holds 32 KiB.
format: 1
description: Chapter 5's machines with other caches, rates and memories
set: {l2_size: 16KiB, rate: 10Gb/s, memory_latency: 76cycles}
points:
  - &others {workload: [gauss, radix], platform: [lambdanet, dmon-u, dmon-i]}
  - {<<: *others, l2_size: [32KiB, 64KiB]}
  - {<<: *others, rate: [5Gb/s, 20Gb/s]}
  - {<<: *others, memory_latency: [44cycles, 108cycles]}
  - &netcache {workload: [gauss, radix], platform: netcache, ring_length: 45m}
  - {<<: *netcache, l2_size: [32KiB, 64KiB]}
  - {<<: *netcache, memory_latency: [44cycles, 108cycles]}
  - {<<: *netcache, rate: 5Gb/s, ring_length: 90m}
  - {<<: *netcache, rate: 20Gb/s, ring_length: 22.5m}
baseline: {platform: netcache, ring_length: [22.5m, 45m, 90m]}

published:
  - name: Gauss, NetCache with 16 KiB leads the others with 64 KiB
    <<: &trend {source: Section 5.3.4, figure: normalized_time, tolerance: 0}
    figure: time_ns
    where: {workload: gauss, platform: [lambdanet, dmon-u, dmon-i], l2_size: 64KiB}
    excess_over: {platform: netcache, l2_size: 16KiB, ring_length: [22.5m, 45m, 90m]}
    min_over: platform
    low: 0%
  - name: Radix, NetCache with 16 KiB leads the others with 64 KiB
    <<: *trend
    figure: time_ns
    where: {workload: radix, platform: [lambdanet, dmon-u, dmon-i], l2_size: 64KiB}
    excess_over: {platform: netcache, l2_size: 16KiB, ring_length: [22.5m, 45m, 90m]}
    min_over: platform
    low: 0%
    note: &tie >-
      It is a tie, as the thesis reports for Radix with equal caches.
  - name: Gauss, the others' time ÷ NetCache's, with 64 KiB against 16 (shrinks)
    <<: *trend
    where: {workload: gauss, platform: [lambdanet, dmon-u, dmon-i], l2_size: 64KiB}
    relative_to: {l2_size: 16KiB}
    max_over: platform
    high: 100%
  - name: Radix, NetCache's time with 64 KiB against 16 (unaffected)
    <<: *trend
    figure: time_ns
    where: {workload: radix, platform: netcache, l2_size: 64KiB}
    relative_to: {l2_size: 16KiB}
    value: 100%
    tolerance: 10%
  - name: LambdaNet's time at 5 Gb/s against 10 (about the same)
    <<: *trend
    figure: time_ns
    where: {platform: lambdanet, rate: 5Gb/s}
    relative_to: {rate: 10Gb/s}
    mean_over: workload
    value: 100%
    tolerance: 10%
  - name: NetCache's time at 5 Gb/s against 10 (about the same)
    <<: *trend
    figure: time_ns
    where: {platform: netcache, rate: 5Gb/s}
    relative_to: {rate: 10Gb/s, ring_length: 45m}
    mean_over: workload
    value: 100%
    tolerance: 10%
    note: &rate >-
      At 5 Gb/s our Gauss and Radix stall on the coherence channels, for 22% and 38% of their time.
      With the processors alone at half speed, Gauss loses 3% rather than 30%.
  - name: DMON's time at 5 Gb/s against 10 (much longer)
    <<: *trend
    figure: time_ns
    where: {platform: [dmon-u, dmon-i], rate: 5Gb/s}
    relative_to: {rate: 10Gb/s}
    mean_over: [workload, platform]
    low: 110%
  - name: The others' time ÷ NetCache's, at 20 Gb/s against 10 (grows)
    <<: *trend
    where: {platform: [lambdanet, dmon-u, dmon-i], rate: 20Gb/s}
    relative_to: {rate: 10Gb/s}
    mean_over: [workload, platform]
    low: 100%
  - name: The others' time ÷ NetCache's, with 108-cycle memory against 44 (grows)
    <<: *trend
    where: {platform: [lambdanet, dmon-u, dmon-i], memory_latency: 108cycles}
    relative_to: {memory_latency: 44cycles}
    mean_over: [workload, platform]
    low: 100%
