# Carrera Erazo (1999), section 6.4.2, which settles on 2 with the ring, and on 12 or 4 without.
format: 1
description: The best minimum of free frames, on the mesh and on NWCache
sweep:
  prefetch: [optimal, naive]
  workload:
    - {type: fft, n: 65536}
    - {type: radix, n: 327680}
    - {type: sor, n: 512, extra_rows: 768, iterations: 10}
  platform: [mesh-paging, nwcache]
  min_free: [2, 4, 12]
baseline: {min_free: 2}
