# Carrera Erazo (1999), chapter 5. NetCache without its ring is OPTNET.
format: 1
description: Three applications on NetCache, against the same machine without its ring
sweep:
  workload: [gauss, radix, sor]
  platform: [optnet, netcache]
baseline: {platform: optnet}

published:
  - name: Gauss, miss latency against no ring
    source: Section 5.3.2
    where: {workload: gauss, platform: netcache}
    figure: read_miss_cycles
    relative_to: {platform: optnet}
    high: 65%
    tolerance: 0
  - name: Radix, miss latency against no ring (almost the same)
    source: Section 5.3.2
    where: {workload: radix, platform: netcache}
    figure: read_miss_cycles
    relative_to: {platform: optnet}
    value: 100%
    tolerance: 10%
    note: &radix >-
      Our Radix keeps the memories nearly saturated and spends half its time on reads, so even a few
      ring hits shorten every queue. In the thesis its reads take little time.
  - name: SOR, miss latency against no ring
    source: Section 5.3.2
    where: {workload: sor, platform: netcache}
    figure: read_miss_cycles
    relative_to: {platform: optnet}
    low: 70%
    high: 80%
    tolerance: 0
    note: >-
      A processor's sixteen rows just fill its second-level cache, so only four rows miss in each
      sweep, and the ring serves few of them. The thesis does not give its code or layout.
  - name: Radix, time against no ring (no significant gain)
    source: Section 5.3.3
    where: {workload: radix, platform: netcache}
    figure: normalized_time
    value: 100%
    tolerance: 10%
    note: *radix
