# Carrera Erazo (1999), section 5.3.3. Each point changes one thing in the ring.
format: 1
description: The size, block, associativity and replacement policy of NetCache's ring
platform: netcache
set: {ring_channels: 128, ring_block: 64B, ring_ways: 0, ring_replacement: random}
points:
  - {workload: &all [gauss, radix, sor], ring_channels: [64, 128, 256]}
  - {workload: *all, ring_block: 128B}
  - {workload: *all, ring_ways: 1}
  - {workload: *all, ring_replacement: [lfu, lru, fifo]}
baseline: {ring_channels: 128, ring_block: 64B, ring_ways: 0, ring_replacement: random}

published:
  - name: Gauss, hit rate of 64 KiB against 16 KiB (unaffected)
    source: Section 5.3.3
    where: {workload: gauss, ring_channels: 256}
    figure: ring_hit_rate
    relative_to: {ring_channels: 64}
    value: 100%
    tolerance: 10%
  - name: Radix, hit rate of 64 KiB against 16 KiB (unaffected)
    source: Section 5.3.3
    where: {workload: radix, ring_channels: 256}
    figure: ring_hit_rate
    relative_to: {ring_channels: 64}
    value: 100%
    tolerance: 10%
  - name: Gauss, time with 128-byte blocks against 64 (no gain)
    source: Section 5.3.3
    where: {workload: gauss, ring_block: 128B}
    figure: normalized_time
    low: 100%
    tolerance: 0
  - name: Radix, time with 128-byte blocks against 64 (no gain)
    source: Section 5.3.3
    where: {workload: radix, ring_block: 128B}
    figure: normalized_time
    low: 100%
    tolerance: 0
  - name: SOR, time with 128-byte blocks against 64 (no gain)
    source: Section 5.3.3
    where: {workload: sor, ring_block: 128B}
    figure: normalized_time
    low: 100%
    tolerance: 0
  - name: Gauss, hit rate of direct-mapped channels
    source: Section 5.3.3
    where: {workload: gauss, ring_ways: 1}
    figure: ring_hit_rate
    high: 25%
    tolerance: 0
    note: >-
      What our Gauss shares is the pivot row, whose blocks all go to different channels and so never
      conflict. This may come from its layout.
  - name: Radix, hit rate of direct-mapped channels
    source: Section 5.3.3
    where: {workload: radix, ring_ways: 1}
    figure: ring_hit_rate
    high: 25%
    tolerance: 0
  - name: SOR, hit rate of direct-mapped channels
    source: Section 5.3.3
    where: {workload: sor, ring_ways: 1}
    figure: ring_hit_rate
    high: 25%
    tolerance: 0
  - name: Gauss, hit rate of LFU against random
    source: Section 5.3.3
    where: {workload: gauss, ring_replacement: lfu}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    high: 100%
    tolerance: 0
  - name: Gauss, hit rate of LRU against random
    source: Section 5.3.3
    where: {workload: gauss, ring_replacement: lru}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    high: 100%
    tolerance: 0
  - name: Gauss, hit rate of FIFO against random
    source: Section 5.3.3
    where: {workload: gauss, ring_replacement: fifo}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    high: 100%
    tolerance: 0
  - name: Radix, hit rate of LFU against random
    source: Section 5.3.3
    where: {workload: radix, ring_replacement: lfu}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    high: 100%
    tolerance: 0
  - name: Radix, hit rate of LRU against random
    source: Section 5.3.3
    where: {workload: radix, ring_replacement: lru}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    high: 100%
    tolerance: 0
    note: &policy >-
      The policies differ by under one point of hit rate here, where the thesis finds random much
      the best. We have not found the cause.
  - name: Radix, hit rate of FIFO against random
    source: Section 5.3.3
    where: {workload: radix, ring_replacement: fifo}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    high: 100%
    tolerance: 0
    note: *policy
  - name: SOR, hit rate of LFU against random
    source: Section 5.3.3
    where: {workload: sor, ring_replacement: lfu}
    figure: ring_hit_rate
    relative_to: {ring_replacement: random}
    low: 100%
    tolerance: 0
