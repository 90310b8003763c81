# Carrera Erazo (1999), section 6.3.1. docs/paging.md explains the sizes of Mg and SOR.
format: 1
description: Seven out-of-core applications on OWCache, against OPTNET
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
  platform: [optnet-paging, owcache]
baseline: {platform: optnet-paging}

published:
  - name: Mean, time with the ring against without, optimal (a gain of 39%)
    source: Section 6.3.1
    where: {prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 61%
    mean_over: workload
    tolerance: 10 points
    note: &cliff_note >-
      Except in SOR, the pages that our programs write nearly fit in memory and ring together, so
      most swap-outs are taken back and never reach a disk. The thesis's ring stayed full. Without a
      ring, a fault on a page that is leaving waits for its disk.
  - name: FFT, time with the ring against without, optimal (a gain of 16%)
    source: Section 6.3.1
    where: {workload: *fft, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 84%
    tolerance: 10 points
    note: *cliff_note
  - name: Gauss, time with the ring against without, optimal (a gain of 64%)
    source: Section 6.3.1
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 36%
    tolerance: 10 points
    note: *cliff_note
  - name: Mg, time with the ring against without, optimal (a gain of 60%)
    source: Section 6.3.1
    where: {workload: *mg, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 40%
    tolerance: 10 points
    note: *cliff_note
  - name: FFT, time with the ring against without, naive (a gain of -4%)
    source: Section 6.3.1
    where: {workload: *fft, prefetch: naive, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 104%
    tolerance: 10 points
    note: &naive_note >-
      Faults wait for the platters, so the gain follows from the ring's hits and from the two more
      frames that a lower minimum leaves in use.
  - name: Gauss, time with the ring against without, naive (a gain of 39%)
    source: Section 6.3.1
    where: {workload: *gauss, prefetch: naive, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 61%
    tolerance: 10 points
    note: *naive_note
  - name: Radix, time with the ring against without, naive (a gain of 5%)
    source: Section 6.3.1
    where: {workload: *radix, prefetch: naive, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 95%
    tolerance: 10 points
  - name: Em3d, data
    source: Table 6.2
    where: {workload: *em3d, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 2.5MB
    tolerance: 10%
  - name: FFT, data
    source: Table 6.2
    where: {workload: *fft, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 3.1MB
    tolerance: 10%
  - name: Gauss, data
    source: Table 6.2
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 2.3MB
    tolerance: 10%
  - name: LU, data
    source: Table 6.2
    where: {workload: *lu, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 2.7MB
    tolerance: 10%
  - name: Mg, data (its grid is sized to this)
    source: Table 6.2
    where: {workload: *mg, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 2.4MB
    tolerance: 10%
  - name: Radix, data
    source: Table 6.2
    where: {workload: *radix, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 2.6MB
    tolerance: 10%
  - name: SOR, data (its grid is sized to this)
    source: Table 6.2
    where: {workload: *sor, prefetch: optimal, platform: owcache}
    figure: footprint_bytes
    value: 2.6MB
    tolerance: 10%
  - name: Em3d, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *em3d, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
    note: &em3d_note >-
      Our Em3d keeps its values apart from its edges. The written pages stay in memory, so nothing
      is swapped out.
  - name: FFT, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *fft, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
  - name: Gauss, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
  - name: LU, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *lu, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
  - name: Mg, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *mg, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
  - name: Radix, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *radix, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
  - name: SOR, swap-out with the ring against without, optimal
    source: Table 6.3
    where: {workload: *sor, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    relative_to: {platform: optnet-paging}
    high: 10%
    tolerance: 0
  - name: Most hits in the controllers' caches, naive
    source: Section 6.3.1
    where: {prefetch: naive, platform: optnet-paging}
    figure: disk_cache_hit_rate
    max_over: workload
    high: 15%
    tolerance: 0
    note: &disk_hits_note >-
      Our programs read pages in order, so the three that follow a miss are often wanted next.
  - name: Em3d, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *em3d, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 49100000cycles
    tolerance: 50%
    note: *em3d_note
  - name: Em3d, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *em3d, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 1800000cycles
    tolerance: 50%
    note: *em3d_note
  - name: FFT, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *fft, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 70600000cycles
    tolerance: 50%
    note: &queue_note >-
      Fewer pages queue for the disks than in the thesis, because a processor that faults on a
      leaving page stops until it has left.
  - name: FFT, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *fft, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 3100000cycles
    tolerance: 50%
    note: &ring_wait_note >-
      A swap-out is slow only while its channel is full, and ours seldom is, because most pages are
      taken back first.
  - name: Gauss, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *gauss, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 30800000cycles
    tolerance: 50%
  - name: Gauss, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 1000000cycles
    tolerance: 50%
    note: *ring_wait_note
  - name: LU, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *lu, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 40200000cycles
    tolerance: 50%
  - name: LU, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *lu, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 1900000cycles
    tolerance: 50%
    note: *ring_wait_note
  - name: Mg, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *mg, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 29800000cycles
    tolerance: 50%
    note: *queue_note
  - name: Mg, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *mg, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 500000cycles
    tolerance: 50%
    note: *ring_wait_note
  - name: Radix, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *radix, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 47100000cycles
    tolerance: 50%
  - name: Radix, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *radix, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 2400000cycles
    tolerance: 50%
    note: *ring_wait_note
  - name: SOR, swap-out on OPTNET, optimal
    source: Table 6.3
    where: {workload: *sor, prefetch: optimal, platform: optnet-paging}
    figure: swap_out_cycles
    value: 31600000cycles
    tolerance: 50%
  - name: SOR, swap-out on OWCache, optimal
    source: Table 6.3
    where: {workload: *sor, prefetch: optimal, platform: owcache}
    figure: swap_out_cycles
    value: 1200000cycles
    tolerance: 50%
    note: *ring_wait_note
  - name: Em3d, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *em3d, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 192700cycles
    tolerance: 50%
    note: *em3d_note
  - name: Em3d, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *em3d, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 2100cycles
    tolerance: 50%
    note: *em3d_note
  - name: FFT, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *fft, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 382100cycles
    tolerance: 50%
    note: &naive_swap_note >-
      Our controllers serve reads and writes in one queue, so writes wait behind reads. With the
      ring a swap-out takes 2,500 cycles unless its channel is full. The thesis does not give its
      order of service.
  - name: FFT, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *fft, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 43600cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: Gauss, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *gauss, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 762300cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: Gauss, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *gauss, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 78000cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: LU, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *lu, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 393300cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: LU, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *lu, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 41200cycles
    tolerance: 50%
  - name: Mg, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *mg, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 89400cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: Mg, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *mg, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 6100cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: Radix, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *radix, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 1223100cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: Radix, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *radix, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 2100cycles
    tolerance: 50%
  - name: SOR, swap-out on OPTNET, naive
    source: Table 6.4
    where: {workload: *sor, prefetch: naive, platform: optnet-paging}
    figure: swap_out_cycles
    value: 661300cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: SOR, swap-out on OWCache, naive
    source: Table 6.4
    where: {workload: *sor, prefetch: naive, platform: owcache}
    figure: swap_out_cycles
    value: 2100cycles
    tolerance: 50%
    note: *naive_swap_note
  - name: Em3d, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *em3d, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.21
    tolerance: 25%
    note: *em3d_note
  - name: Em3d, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *em3d, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 1.24
    tolerance: 25%
    note: *em3d_note
  - name: FFT, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *fft, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.5
    tolerance: 25%
  - name: FFT, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *fft, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 2.06
    tolerance: 25%
    note: &combining_note >-
      Our programs sweep their arrays in order, so adjoining pages leave together. The thesis does
      not give its code.
  - name: Gauss, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *gauss, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.06
    tolerance: 25%
    note: *combining_note
  - name: Gauss, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 1.07
    tolerance: 25%
    note: *combining_note
  - name: LU, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *lu, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.15
    tolerance: 25%
    note: *combining_note
  - name: LU, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *lu, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 1.25
    tolerance: 25%
    note: *combining_note
  - name: Mg, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *mg, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.2
    tolerance: 25%
  - name: Mg, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *mg, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 1.27
    tolerance: 25%
  - name: Radix, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *radix, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.17
    tolerance: 25%
  - name: Radix, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *radix, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 1.37
    tolerance: 25%
  - name: SOR, pages in a disk write on OPTNET, optimal
    source: Table 6.5
    where: {workload: *sor, prefetch: optimal, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.64
    tolerance: 25%
  - name: SOR, pages in a disk write on OWCache, optimal
    source: Table 6.5
    where: {workload: *sor, prefetch: optimal, platform: owcache}
    figure: pages_per_disk_write
    value: 2.9
    tolerance: 25%
    note: *combining_note
  - name: Em3d, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *em3d, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.16
    tolerance: 25%
    note: *em3d_note
  - name: Em3d, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *em3d, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.17
    tolerance: 25%
    note: *em3d_note
  - name: FFT, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *fft, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.28
    tolerance: 25%
  - name: FFT, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *fft, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.45
    tolerance: 25%
  - name: Gauss, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *gauss, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.03
    tolerance: 25%
    note: *combining_note
  - name: Gauss, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *gauss, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.04
    tolerance: 25%
    note: *combining_note
  - name: LU, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *lu, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.04
    tolerance: 25%
    note: *combining_note
  - name: LU, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *lu, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.05
    tolerance: 25%
    note: *combining_note
  - name: Mg, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *mg, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.04
    tolerance: 25%
  - name: Mg, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *mg, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.19
    tolerance: 25%
  - name: Radix, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *radix, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.08
    tolerance: 25%
  - name: Radix, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *radix, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.12
    tolerance: 25%
  - name: SOR, pages in a disk write on OPTNET, naive
    source: Table 6.6
    where: {workload: *sor, prefetch: naive, platform: optnet-paging}
    figure: pages_per_disk_write
    value: 1.17
    tolerance: 25%
    note: *combining_note
  - name: SOR, pages in a disk write on OWCache, naive
    source: Table 6.6
    where: {workload: *sor, prefetch: naive, platform: owcache}
    figure: pages_per_disk_write
    value: 1.5
    tolerance: 25%
  - name: Em3d, ring hits, optimal
    source: Table 6.7
    where: {workload: *em3d, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 9.2%
    tolerance: 10 points
    note: *em3d_note
  - name: FFT, ring hits, optimal
    source: Table 6.7
    where: {workload: *fft, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 12.8%
    tolerance: 10 points
    note: *cliff_note
  - name: Gauss, ring hits, optimal
    source: Table 6.7
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 57.6%
    tolerance: 10 points
    note: *cliff_note
  - name: LU, ring hits, optimal
    source: Table 6.7
    where: {workload: *lu, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 18.9%
    tolerance: 10 points
    note: *cliff_note
  - name: Mg, ring hits, optimal
    source: Table 6.7
    where: {workload: *mg, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 55.8%
    tolerance: 10 points
    note: *cliff_note
  - name: Radix, ring hits, optimal
    source: Table 6.7
    where: {workload: *radix, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 20.6%
    tolerance: 10 points
  - name: SOR, ring hits, optimal
    source: Table 6.7
    where: {workload: *sor, prefetch: optimal, platform: owcache}
    figure: ring_hit_rate
    value: 18.6%
    tolerance: 10 points
  - name: Em3d, ring hits, naive
    source: Table 6.7
    where: {workload: *em3d, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 7.1%
    tolerance: 10 points
    note: *em3d_note
  - name: FFT, ring hits, naive
    source: Table 6.7
    where: {workload: *fft, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 8.4%
    tolerance: 10 points
  - name: Gauss, ring hits, naive
    source: Table 6.7
    where: {workload: *gauss, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 60.9%
    tolerance: 10 points
    note: &naive_hits_note >-
      While processors wait for reads, the ring drains to the controllers, where a page may still be
      found.
  - name: LU, ring hits, naive
    source: Table 6.7
    where: {workload: *lu, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 14.6%
    tolerance: 10 points
  - name: Mg, ring hits, naive
    source: Table 6.7
    where: {workload: *mg, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 46.2%
    tolerance: 10 points
    note: *naive_hits_note
  - name: Radix, ring hits, naive
    source: Table 6.7
    where: {workload: *radix, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 18%
    tolerance: 10 points
    note: *naive_hits_note
  - name: SOR, ring hits, naive
    source: Table 6.7
    where: {workload: *sor, prefetch: naive, platform: owcache}
    figure: ring_hit_rate
    value: 30.7%
    tolerance: 10 points
    note: *naive_hits_note
