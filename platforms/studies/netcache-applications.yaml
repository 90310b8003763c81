# Carrera Erazo (1999), sections 5.3.1 and 5.3.2: Figures 5.2 to 5.4. NetCache without its ring is
# OPTNET. CG's solutions are all alike, so it makes two of its fifteen.
format: 1
description: The twelve applications on NetCache and the machines that it is compared with
set: {nodes: 16}
sweep:
  workload: &all
    [&cg {type: cg, iterations: 2}, em3d, fft, gauss, lu, mg, ocean, radix, raytrace,
     sor, water, wf]
  platform: [netcache, optnet, lambdanet, dmon-u, dmon-i]
points:
  - {workload: *all, platform: netcache, nodes: 1}
baseline: &netcache {platform: netcache, nodes: 16}

published:
  - name: NetCache leads LambdaNet, mean
    <<: &lead {source: Section 5.3.1, figure: time_ns, tolerance: 10 points}
    where: {platform: lambdanet}
    excess_over: *netcache
    mean_over: workload
    value: 20%
  - name: NetCache leads DMON-U, mean
    <<: *lead
    where: {platform: dmon-u}
    excess_over: *netcache
    mean_over: workload
    value: 27%
  - name: NetCache leads DMON-I, mean
    <<: *lead
    where: {platform: dmon-i}
    excess_over: *netcache
    mean_over: workload
    value: 42%
  - name: LambdaNet leads DMON-U, mean
    <<: *lead
    where: {platform: dmon-u}
    excess_over: {platform: lambdanet}
    mean_over: workload
    value: 6%
  - name: DMON-U leads DMON-I, mean
    <<: *lead
    where: {platform: dmon-i}
    excess_over: {platform: dmon-u}
    mean_over: workload
    value: 12%
  - name: LambdaNet leads OPTNET, mean
    <<: *lead
    where: {platform: optnet}
    excess_over: {platform: lambdanet}
    mean_over: workload
    value: 1%
  - name: OPTNET leads DMON-U, mean
    <<: *lead
    where: {platform: dmon-u}
    excess_over: {platform: optnet}
    mean_over: workload
    value: 4%
  - name: OPTNET leads DMON-I, mean
    <<: *lead
    where: {platform: dmon-i}
    excess_over: {platform: optnet}
    mean_over: workload
    value: 17%
  - name: NetCache leads LambdaNet, Em3d
    <<: *lead
    where: {platform: lambdanet, workload: em3d}
    excess_over: *netcache
    value: 0%
  - name: NetCache leads LambdaNet, FFT
    <<: *lead
    where: {platform: lambdanet, workload: fft}
    excess_over: *netcache
    value: 0%
  - name: NetCache leads LambdaNet, Gauss
    <<: *lead
    where: {platform: lambdanet, workload: gauss}
    excess_over: *netcache
    value: 41%
    note: &gauss >-
      It depends on conflicts in the direct-mapped caches, and so on a layout that the thesis does
      not give. With `n=255`, whose rows are exactly 1 KiB, there are ten times the misses and the
      lead is 96%.
  - name: NetCache leads LambdaNet, Radix
    <<: *lead
    where: {platform: lambdanet, workload: radix}
    excess_over: *netcache
    value: 0%
    note: &radix >-
      Our Radix keeps the memories nearly saturated, so even a few ring hits shorten every queue.
      SPLASH-3's has seven times the instructions. Recorded and replayed, it gives NetCache a lead
      of 6% over LambdaNet, and DMON-U one of 46% over DMON-I.
  - name: NetCache leads LambdaNet, SOR
    <<: *lead
    where: {platform: lambdanet, workload: sor}
    excess_over: *netcache
    value: 7%
  - name: NetCache leads LambdaNet, Water
    <<: *lead
    where: {platform: lambdanet, workload: water}
    excess_over: *netcache
    value: 7%
  - name: NetCache leads LambdaNet, WF
    <<: *lead
    where: {platform: lambdanet, workload: wf}
    excess_over: *netcache
    value: 79%
    note: &wf >-
      The thesis puts WF's gain down to imbalance at its barriers, and says that its reads take
      little time. Ours spends 64% of its time on reads and 10% at barriers, so its code differs,
      and the thesis does not give it.
  - name: NetCache leads DMON-U, Water
    <<: *lead
    where: {platform: dmon-u, workload: water}
    excess_over: *netcache
    value: 7%
    note: &water >-
      Our Water spends 53% of its time on reads, and the thesis's little. SPLASH-3's, recorded,
      spends 15%, but its lead is still 21%, so that is not the whole cause.
  - name: NetCache leads DMON-U, WF
    <<: *lead
    where: {platform: dmon-u, workload: wf}
    excess_over: *netcache
    value: 99%
    note: *wf
  - name: NetCache leads DMON-I, Raytrace
    <<: *lead
    where: {platform: dmon-i, workload: raytrace}
    excess_over: *netcache
    value: 20%
  - name: NetCache leads DMON-I, WF
    <<: *lead
    where: {platform: dmon-i, workload: wf}
    excess_over: *netcache
    value: 105%
    note: *wf
  - name: DMON-U leads DMON-I, CG
    <<: *lead
    where: {platform: dmon-i, workload: *cg}
    excess_over: {platform: dmon-u}
    value: 5%
  - name: DMON-U leads DMON-I, Radix
    <<: *lead
    where: {platform: dmon-i, workload: radix}
    excess_over: {platform: dmon-u}
    value: 42%
    note: *radix

  # The three groups of reuse. The thesis puts the last between the other two.
  - name: Ring hit rate, Gauss
    <<: &much {source: Section 5.3.2, figure: ring_hit_rate, value: 70%, tolerance: 10%}
    where: {<<: *netcache, workload: gauss}
  - name: Ring hit rate, LU
    <<: *much
    where: {<<: *netcache, workload: lu}
    note: &lu >-
      Most of LU's ring hits are blocks that a conflict has just thrown out of a direct-mapped
      cache: with `l2_ways=2` the rate is 18%. So it turns on the exact addresses. SPLASH-3's LU,
      recorded with floats, hits 68% of the time.
  - name: Ring hit rate, Mg
    <<: *much
    where: {<<: *netcache, workload: mg}
    note: &mg >-
      Our arrays have a shell around 24 × 24 × 64 points, and hardly conflict in the caches. If the
      arrays themselves have that size (`nx=22`, `ny=22`, `nz=62`), each is a multiple of the cache,
      and they do. The ring then hits 66% of the time at any of its sizes, and NetCache leads
      LambdaNet by 40%. The thesis does not give its layout.
  - name: Ring hit rate, Em3d
    <<: &little {source: Section 5.3.2, figure: ring_hit_rate, high: 32%, tolerance: 0}
    where: {<<: *netcache, workload: em3d}
  - name: Ring hit rate, FFT
    <<: *little
    where: {<<: *netcache, workload: fft}
  - name: Ring hit rate, Radix
    <<: *little
    where: {<<: *netcache, workload: radix}
  - name: Ring hit rate, CG
    <<: &some {source: Section 5.3.2, figure: ring_hit_rate, low: 32%, high: 70%, tolerance: 0}
    where: {<<: *netcache, workload: *cg}
    note: &reread >-
      The rate follows how often the caches throw out data that is soon read again: it is 59% with
      `l2_size=8KiB`, and 16% with `l2_ways=4`. So it turns on the layout, which the thesis does not
      give.
  - name: Ring hit rate, Ocean
    <<: *some
    where: {<<: *netcache, workload: ocean}
  - name: Ring hit rate, Raytrace
    <<: *some
    where: {<<: *netcache, workload: raytrace}
  - name: Ring hit rate, SOR
    <<: *some
    where: {<<: *netcache, workload: sor}
    note: &sor >-
      A processor's sixteen rows just fill its cache, so only four rows miss in a sweep. With the
      colors in two arrays, which then conflict, the rate is 82%. The thesis does not give its
      layout.
  - name: Ring hit rate, Water
    <<: *some
    where: {<<: *netcache, workload: water}
  - name: Ring hit rate, WF
    <<: *some
    where: {<<: *netcache, workload: wf}
  - name: Miss latency against no ring, mean of Gauss, LU and Mg
    <<: &latency {source: Section 5.3.2, figure: read_miss_cycles, relative_to: {platform: optnet}}
    where: {<<: *netcache, workload: [gauss, lu, mg]}
    mean_over: workload
    high: 65%
    tolerance: 0
    note: *mg
  - name: Miss latency against no ring, mean of Em3d, FFT and Radix (almost the same)
    <<: *latency
    where: {<<: *netcache, workload: [em3d, fft, radix]}
    mean_over: workload
    value: 100%
    tolerance: 10%
  - name: Miss latency against no ring, mean of the other six
    <<: *latency
    where: {<<: *netcache, workload: [*cg, ocean, raytrace, sor, water, wf]}
    mean_over: workload
    low: 70%
    high: 80%
    tolerance: 0
  - name: Time against no ring, WF
    source: Section 5.3.3
    where: {<<: *netcache, workload: wf}
    figure: time_ns
    relative_to: {platform: optnet}
    value: 53%
    tolerance: 10%
    note: *wf
