# Carrera Erazo (1999), section 6.3.2 and Figures 6.9 and 6.10. The thesis sums the four caches.
format: 1
description: OPTNET with larger disk caches, against OWCache
sweep:
  prefetch: [optimal, naive]
  workload:
    - &fft {type: fft, n: 65536}
    - &radix {type: radix, n: 327680}
    - &sor {type: sor, n: 512, extra_rows: 768, iterations: 10}
  together:
    platform: [owcache, optnet-paging, optnet-paging, optnet-paging, optnet-paging, optnet-paging]
    disk_cache: [16KiB, 48KiB, 80KiB, 144KiB, 272KiB, 528KiB]
baseline: {platform: owcache}

published:
  - name: FFT, time with equal storage, optimal
    source: Section 6.3.2
    where: {workload: *fft, prefetch: optimal, disk_cache: 144KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    value: 99%
    tolerance: 10 points
    note: &cache_note >-
      The ring saves the writes of pages that are taken back. A large controller cache instead
      combines up to 32 pages in a write, which suits SOR, and under naive prefetching reads far
      more than is used.
  - name: Radix, slower with equal storage, optimal
    source: Section 6.3.2
    where: {workload: *radix, prefetch: optimal, disk_cache: 144KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    low: 100%
    tolerance: 0
  - name: SOR, slower with equal storage, optimal
    source: Section 6.3.2
    where: {workload: *sor, prefetch: optimal, disk_cache: 144KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    low: 100%
    tolerance: 0
    note: *cache_note
  - name: Radix, faster with 1088 KiB in all, optimal
    source: Section 6.3.2
    where: {workload: *radix, prefetch: optimal, disk_cache: 272KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    high: 100%
    tolerance: 0
  - name: SOR, faster with 2112 KiB in all, optimal
    source: Section 6.3.2
    where: {workload: *sor, prefetch: optimal, disk_cache: 528KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    high: 100%
    tolerance: 0
  - name: FFT, faster with 320 KiB in all, naive
    source: Section 6.3.2
    where: {workload: *fft, prefetch: naive, disk_cache: 80KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    high: 100%
    tolerance: 0
  - name: Radix, faster with 320 KiB in all, naive
    source: Section 6.3.2
    where: {workload: *radix, prefetch: naive, disk_cache: 80KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    high: 100%
    tolerance: 0
  - name: SOR, faster with 2112 KiB in all, naive
    source: Section 6.3.2
    where: {workload: *sor, prefetch: naive, disk_cache: 528KiB}
    figure: execution_ns
    relative_to: {platform: owcache}
    high: 100%
    tolerance: 0
