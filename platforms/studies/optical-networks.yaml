# The comparison of Carrera Erazo (1999), section 5.3.1, without DMON-I.
format: 1
description: The twelve applications on NetCache, OPTNET, LambdaNet and DMON-U
sweep:
  workload: [cg, em3d, fft, gauss, lu, mg, ocean, radix, raytrace, sor, water, wf]
  platform: [netcache, optnet, lambdanet, dmon-u]
baseline: {platform: netcache}
