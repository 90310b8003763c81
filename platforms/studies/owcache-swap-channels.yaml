# Carrera Erazo (1999), section 6.3.2.
format: 1
description: OPTNET with a swap channel for each node, against one for all
platform: optnet-paging
sweep:
  prefetch: [optimal, naive]
  workload:
    - &fft {type: fft, n: 65536}
    - &radix {type: radix, n: 327680}
    - &sor {type: sor, n: 512, extra_rows: 768, iterations: 10}
  swap_channels: [1, 8]
baseline: {swap_channels: 1}
measure: ["star.swap[*].utilization"]

published:
  - name: FFT, time with eight channels against one, optimal
    source: Section 6.3.2
    where: {workload: *fft, prefetch: optimal, swap_channels: 8}
    figure: execution_ns
    relative_to: {swap_channels: 1}
    value: 100%
    tolerance: 5 points
    note: &noise_note >-
      The channel is nearly idle. A small shift in timing changes which turns of the platters are
      caught.
  - name: Radix, time with eight channels against one, optimal
    source: Section 6.3.2
    where: {workload: *radix, prefetch: optimal, swap_channels: 8}
    figure: execution_ns
    relative_to: {swap_channels: 1}
    value: 91%
    tolerance: 5 points
  - name: SOR, time with eight channels against one, optimal
    source: Section 6.3.2
    where: {workload: *sor, prefetch: optimal, swap_channels: 8}
    figure: execution_ns
    relative_to: {swap_channels: 1}
    value: 100%
    tolerance: 5 points
  - name: FFT, time with eight channels against one, naive
    source: Section 6.3.2
    where: {workload: *fft, prefetch: naive, swap_channels: 8}
    figure: execution_ns
    relative_to: {swap_channels: 1}
    value: 100%
    tolerance: 5 points
  - name: Radix, time with eight channels against one, naive
    source: Section 6.3.2
    where: {workload: *radix, prefetch: naive, swap_channels: 8}
    figure: execution_ns
    relative_to: {swap_channels: 1}
    value: 100%
    tolerance: 5 points
  - name: SOR, time with eight channels against one, naive
    source: Section 6.3.2
    where: {workload: *sor, prefetch: naive, swap_channels: 8}
    figure: execution_ns
    relative_to: {swap_channels: 1}
    value: 100%
    tolerance: 5 points
