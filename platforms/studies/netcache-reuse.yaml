# Carrera Erazo (1999), section 5.3.2, which sorts the applications into three groups.
format: 1
description: How often each of the twelve applications hits NetCache's ring
platform: netcache
sweep:
  workload: [cg, em3d, fft, gauss, lu, mg, ocean, radix, raytrace, sor, water, wf]

published:
  - name: Gauss
    source: Section 5.3.2
    where: {workload: gauss}
    figure: ring_hit_rate
    value: 70%
    tolerance: 10%
  - name: LU
    source: Section 5.3.2
    where: {workload: lu}
    figure: ring_hit_rate
    value: 70%
    tolerance: 10%
    note: >-
      We have not found the cause.
  - name: Mg
    source: Section 5.3.2
    where: {workload: mg}
    figure: ring_hit_rate
    value: 70%
    tolerance: 10%
    note: >-
      Each of our slabs is read almost only by its owner. With planes dealt round the
      processors it hits 43% of the time. The thesis does not say how its Mg is divided.
  - name: Em3d
    source: Section 5.3.2
    where: {workload: em3d}
    figure: ring_hit_rate
    high: 32%
    tolerance: 0
  - name: FFT
    source: Section 5.3.2
    where: {workload: fft}
    figure: ring_hit_rate
    high: 32%
    tolerance: 0
  - name: Radix
    source: Section 5.3.2
    where: {workload: radix}
    figure: ring_hit_rate
    high: 32%
    tolerance: 0
  - name: CG (between the other two groups)
    source: Section 5.3.2
    where: {workload: cg}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
    note: >-
      We have not found the cause.
  - name: Ocean (between the other two groups)
    source: Section 5.3.2
    where: {workload: ocean}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
  - name: Raytrace (between the other two groups)
    source: Section 5.3.2
    where: {workload: raytrace}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
  - name: SOR (between the other two groups)
    source: Section 5.3.2
    where: {workload: sor}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
    note: >-
      A processor's sixteen rows just fill its second-level cache, so only four rows miss in each
      sweep, and the ring serves few of them. The thesis does not give its code or layout.
  - name: Water (between the other two groups)
    source: Section 5.3.2
    where: {workload: water}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
  - name: WF (between the other two groups)
    source: Section 5.3.2
    where: {workload: wf}
    figure: ring_hit_rate
    low: 32%
    high: 70%
    tolerance: 0
