# Carrera Erazo (1999), section 6.3.2 and Figures 6.5 and 6.6.
format: 1
description: OWCache against OPTNET, with 2 to 8 disks
sweep:
  prefetch: [optimal, naive]
  workload:
    - {type: fft, n: 65536}
    - {type: radix, n: 327680}
    - {type: sor, n: 512, extra_rows: 768, iterations: 10}
  disks: [2, 4, 8]
  platform: [optnet-paging, owcache]
baseline: {platform: optnet-paging}

published:
  - name: Mean of three, time with the ring against without, optimal, 8 disks (35% over seven)
    source: Section 6.3.2
    where: {prefetch: optimal, platform: owcache, disks: 8}
    figure: execution_ns
    relative_to: {platform: optnet-paging}
    mean_over: workload
    value: 65%
    tolerance: 10 points
    note: &cliff_note >-
      Except in SOR, the pages that our programs write nearly fit in memory and ring together, so
      most swap-outs are taken back and never reach a disk. The thesis's ring stayed full. Without a
      ring, a fault on a page that is leaving waits for its disk.
