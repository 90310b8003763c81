# The experiment of de Nazaré Júnior (2011), Figures 4.4 and 4.5, with assumed costs.
format: 1
description: The speedup of JCL's median filter on 1 to 12 machines
platform: jcl
sweep:
  workload.size: [5000, 15000, 25000, 35000, 40000]
  nodes: [1, 2, 4, 8, 12]
baseline: {nodes: 1}
