# Carrera Erazo (1999), chapter 5. NetCache without its ring is OPTNET.
format: 1
description: Three applications on NetCache, against the same machine without its ring
sweep:
  workload: [gauss, radix, sor]
  platform: [optnet, netcache]
baseline: {platform: optnet}

published:
  - name: Gauss, ring hit rate
    source: Section 5.3.2
    where: {workload: gauss, platform: netcache}
    figure: ring_hit_rate
    value: 70%
    tolerance: 10%
  - name: Radix, ring hit rate
    source: Section 5.3.2
    where: {workload: radix, platform: netcache}
    figure: ring_hit_rate
    high: 32%
    tolerance: 0
  - name: SOR, ring hit rate (between the other two groups)
    source: Section 5.3.2
    where: {workload: sor, platform: netcache}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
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
  - name: SOR, miss latency against no ring
    source: Section 5.3.2
    where: {workload: sor, platform: netcache}
    figure: read_miss_cycles
    relative_to: {platform: optnet}
    low: 70%
    high: 80%
    tolerance: 0
  - name: Radix, time against no ring (no significant gain)
    source: Section 5.3.3
    where: {workload: radix, platform: netcache}
    figure: normalized_time
    value: 100%
    tolerance: 10%
