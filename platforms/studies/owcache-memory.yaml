# Carrera Erazo (1999), section 6.3.2. The data grows with the memory, by a quarter.
format: 1
description: OWCache against OPTNET, with 256 and 320 KiB a node
sweep:
  prefetch: [optimal, naive]
  together:
    workload:
      - &gauss {type: gauss, n: 512, extra_rows: 58, precision: double}
      - &larger_gauss {type: gauss, n: 572, extra_rows: 65, precision: double}
      - &sor {type: sor, n: 512, extra_rows: 768, iterations: 10}
      - &larger_sor {type: sor, n: 512, extra_rows: 1088, iterations: 10}
    memory: [256KiB, 320KiB, 256KiB, 320KiB]
  platform: [optnet-paging, owcache]
exclude:
  - {workload: [*gauss, *larger_gauss], prefetch: naive}
baseline: {platform: optnet-paging}

published:
  - name: Gauss, time with the ring against without, optimal, 256 KiB (a gain of 64%)
    source: Section 6.3.2
    where: {workload: *gauss, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 36%
    tolerance: 10 points
    note: &cliff_note >-
      Except in SOR, the pages that our programs write nearly fit in memory and ring together, so
      most swap-outs are taken back and never reach a disk. The thesis's ring stayed full. Without a
      ring, a fault on a page that is leaving waits for its disk.
  - name: Gauss, time with the ring against without, optimal, 320 KiB (a gain of 68%)
    source: Section 6.3.2
    where: {workload: *larger_gauss, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 32%
    tolerance: 10 points
    note: *cliff_note
  - name: SOR, time with the ring against without, optimal, 256 KiB (a gain of 53%)
    source: Section 6.3.2
    where: {workload: *sor, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 47%
    tolerance: 10 points
  - name: SOR, time with the ring against without, optimal, 320 KiB (a gain of 35%)
    source: Section 6.3.2
    where: {workload: *larger_sor, prefetch: optimal, platform: owcache}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    value: 65%
    tolerance: 10 points
    note: *cliff_note
