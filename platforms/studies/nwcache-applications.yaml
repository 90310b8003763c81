# Carrera Erazo (1999), section 6.4.2.
format: 1
description: Seven out-of-core applications on NWCache, against the mesh
sweep:
  prefetch: [optimal, naive]
  workload:
    - &em3d {type: em3d, n: 32768}
    - &fft {type: fft, n: 65536}
    - &gauss {type: gauss, n: 512, extra_rows: 58, precision: double}
    - &lu {type: lu, n: 576, precision: double}
    - &mg {type: mg, nx: 40, ny: 40, nz: 96, iterations: 10}
    - &radix {type: radix, n: 327680}
    - &sor {type: sor, n: 512, extra_rows: 768, iterations: 10}
  platform: [mesh-paging, nwcache]
baseline: {platform: mesh-paging}
measure: ["pager[*].cached_read_cycles"]

published:
  - name: Mean, time with the ring against without, optimal (a gain of 41%)
    source: Section 6.4.2
    where: {prefetch: optimal, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 59%
    mean_over: workload
    tolerance: 10 points
    note: &cliff_note >-
      Except in SOR, the pages that our programs write nearly fit in memory and ring together, so
      most swap-outs are taken back and never reach a disk. The thesis's ring stayed full. Without a
      ring, a fault on a page that is leaving waits for its disk.
  - name: Em3d, time with the ring against without, optimal (a gain of 23%)
    source: Section 6.4.2
    where: {workload: *em3d, prefetch: optimal, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 77%
    tolerance: 10 points
    note: &em3d_note >-
      Our Em3d keeps its values apart from its edges. The written pages stay in memory, so nothing
      is swapped out.
  - name: Gauss, time with the ring against without, optimal (a gain of 64%)
    source: Section 6.4.2
    where: {workload: *gauss, prefetch: optimal, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 36%
    tolerance: 10 points
    note: *cliff_note
  - name: Mg, time with the ring against without, optimal (a gain of 60%)
    source: Section 6.4.2
    where: {workload: *mg, prefetch: optimal, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 40%
    tolerance: 10 points
    note: *cliff_note
  - name: FFT, time with the ring against without, naive (a gain of -3%)
    source: Section 6.4.2
    where: {workload: *fft, prefetch: naive, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 103%
    tolerance: 10 points
    note: &naive_note >-
      Faults wait for the platters, so the gain follows from the ring's hits and from the two more
      frames that a lower minimum leaves in use.
  - name: Gauss, time with the ring against without, naive (a gain of 42%)
    source: Section 6.4.2
    where: {workload: *gauss, prefetch: naive, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 58%
    tolerance: 10 points
  - name: Radix, time with the ring against without, naive (a gain of 3%)
    source: Section 6.4.2
    where: {workload: *radix, prefetch: naive, platform: nwcache}
    figure: execution_ns
    relative_to: {platform: mesh-paging}
    value: 97%
    tolerance: 10 points
  - name: Em3d, ring hits, optimal
    source: Section 6.4.2
    where: {workload: *em3d, prefetch: optimal, platform: nwcache}
    figure: ring_hit_rate
    value: 9%
    tolerance: 10 points
    note: *em3d_note
  - name: Gauss, ring hits, optimal
    source: Section 6.4.2
    where: {workload: *gauss, prefetch: optimal, platform: nwcache}
    figure: ring_hit_rate
    value: 60%
    tolerance: 10 points
    note: *cliff_note
  - name: Mg, ring hits, optimal
    source: Section 6.4.2
    where: {workload: *mg, prefetch: optimal, platform: nwcache}
    figure: ring_hit_rate
    value: 60%
    tolerance: 10 points
    note: *cliff_note
  - name: Em3d, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *em3d, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
    note: *em3d_note
  - name: FFT, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *fft, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
  - name: Gauss, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *gauss, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
  - name: LU, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *lu, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
  - name: Mg, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *mg, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
  - name: Radix, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *radix, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
  - name: SOR, swap-out with the ring against without, optimal
    source: Section 6.4.2
    where: {workload: *sor, prefetch: optimal, platform: nwcache}
    figure: swap_out_cycles
    relative_to: {platform: mesh-paging}
    high: 10%
    tolerance: 0
  - name: LU, page from a controller's cache on mesh, naive
    source: Section 6.4.2
    where: {workload: *lu, prefetch: naive, platform: mesh-paging}
    figure: pager[*].cached_read_cycles
    value: 21000cycles
    tolerance: 25%
  - name: LU, page from a controller's cache on NWCache, naive
    source: Section 6.4.2
    where: {workload: *lu, prefetch: naive, platform: nwcache}
    figure: pager[*].cached_read_cycles
    value: 20000cycles
    tolerance: 25%
  - name: Mg, page from a controller's cache on mesh, naive
    source: Section 6.4.2
    where: {workload: *mg, prefetch: naive, platform: mesh-paging}
    figure: pager[*].cached_read_cycles
    value: 19000cycles
    tolerance: 25%
    note: &cached_note >-
      Ours includes the hits that wait for a read ahead, or that queue for the disk and then find
      their page prefetched. Without contention one takes 7,800 cycles.
  - name: Mg, page from a controller's cache on NWCache, naive
    source: Section 6.4.2
    where: {workload: *mg, prefetch: naive, platform: nwcache}
    figure: pager[*].cached_read_cycles
    value: 6700cycles
    tolerance: 25%
    note: *cached_note
