# Carrera Erazo (1999), section 6.3.2 and Figures 6.7 and 6.8.
format: 1
description: OWCache with rings of 256 KiB to 1 MiB
platform: owcache
sweep:
  prefetch: [optimal, naive]
  workload:
    - {type: fft, n: 65536}
    - &gauss {type: gauss, n: 512, extra_rows: 58, precision: double}
    - {type: radix, n: 327680}
    - &sor {type: sor, n: 512, extra_rows: 768, iterations: 10}
  ring_length: [5.36km, 10.72km, 21.44km]
exclude:
  - {workload: *gauss, prefetch: optimal}
baseline: {ring_length: 10.72km}

published:
  - name: Gauss, hits in a ring of 256 KiB, naive
    source: Section 6.3.2
    where: {workload: *gauss, prefetch: naive, ring_length: 5.36km}
    figure: ring_hit_rate
    value: 45%
    tolerance: 10 points
  - name: Gauss, hits in a ring of 512 KiB, naive
    source: Section 6.3.2
    where: {workload: *gauss, prefetch: naive, ring_length: 10.72km}
    figure: ring_hit_rate
    value: 61%
    tolerance: 10 points
    note: &naive_hits_note >-
      While processors wait for reads, the ring drains to the controllers, where a page may still be
      found.
  - name: Gauss, hits in a ring of 1 MiB, naive
    source: Section 6.3.2
    where: {workload: *gauss, prefetch: naive, ring_length: 21.44km}
    figure: ring_hit_rate
    value: 79%
    tolerance: 10 points
    note: *naive_hits_note
  - name: SOR, hits in a ring of 256 KiB, naive
    source: Section 6.3.2
    where: {workload: *sor, prefetch: naive, ring_length: 5.36km}
    figure: ring_hit_rate
    value: 12%
    tolerance: 10 points
    note: *naive_hits_note
  - name: SOR, hits in a ring of 512 KiB, naive
    source: Section 6.3.2
    where: {workload: *sor, prefetch: naive, ring_length: 10.72km}
    figure: ring_hit_rate
    value: 31%
    tolerance: 10 points
    note: *naive_hits_note
  - name: SOR, hits in a ring of 1 MiB, naive
    source: Section 6.3.2
    where: {workload: *sor, prefetch: naive, ring_length: 21.44km}
    figure: ring_hit_rate
    value: 72%
    tolerance: 10 points
    note: *naive_hits_note
