# The comparison of Carrera Erazo (1999), section 5.3.1, with an electronic mesh beside it.
format: 1
description: The twelve applications on all six shared-memory machines
sweep:
  workload: [cg, em3d, fft, gauss, lu, mg, ocean, radix, raytrace, sor, water, wf]
  platform: [netcache, optnet, lambdanet, dmon-u, dmon-i, mesh]
baseline: {platform: netcache}
