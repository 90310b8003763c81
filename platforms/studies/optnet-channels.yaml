# Carrera Erazo (1999), section 4.4.3: Figures 4.9 and 4.10. CG's solutions are all alike, so it
# makes two of its fifteen.
format: 1
description: OPTNET with one, two and four coherence channels
platform: optnet
set: {rate: 5Gb/s, memory_latency: 44cycles, outstanding_updates: per_home}
sweep:
  workload: [&cg {type: cg, iterations: 2}, em3d, gauss, mg, ocean, radix, raytrace, sor, water, wf]
  nodes: [16, 32]
  coherence_channels: [1, 2, 4]
baseline: {coherence_channels: 1}

published:
  - name: 16 nodes, largest gain of a second channel where one is enough
    <<: &times {source: Section 4.4.3, figure: time_ns, tolerance: 10 points}
    where: {nodes: 16, coherence_channels: 1, workload: [*cg, em3d, mg, raytrace, wf]}
    excess_over: {coherence_channels: 2}
    max_over: workload
    value: 0%
  - name: 16 nodes, mean gain of a second channel for the other five (significant)
    <<: *times
    where: {nodes: 16, coherence_channels: 1, workload: [gauss, ocean, radix, sor, water]}
    excess_over: {coherence_channels: 2}
    mean_over: workload
    low: 10%
    tolerance: 0
  - name: 16 nodes, mean gain of four channels over two (little)
    <<: *times
    where: {nodes: 16, coherence_channels: 2}
    excess_over: {coherence_channels: 4}
    mean_over: workload
    value: 0%
  - name: 32 nodes, largest gain of a second channel where one is enough
    <<: *times
    where: {nodes: 32, coherence_channels: 1, workload: [*cg, em3d, mg, raytrace, wf]}
    excess_over: {coherence_channels: 2}
    max_over: workload
    value: 0%
    note: &wide >-
      With 32 nodes our Gauss and SOR saturate two channels, and Mg one. With the processors alone
      at half speed, four channels gain 23% for Gauss and nothing for SOR, and a second gains 8% for
      Mg.
  - name: 32 nodes, mean gain of a second channel for the other five (significant)
    <<: *times
    where: {nodes: 32, coherence_channels: 1, workload: [gauss, ocean, radix, sor, water]}
    excess_over: {coherence_channels: 2}
    mean_over: workload
    low: 10%
    tolerance: 0
  - name: 32 nodes, mean gain of four channels over two (little)
    <<: *times
    where: {nodes: 32, coherence_channels: 2}
    excess_over: {coherence_channels: 4}
    mean_over: workload
    value: 0%
    note: *wide
