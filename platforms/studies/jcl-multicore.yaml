# The experiment of de Nazaré Júnior (2011), Figures 4.2 and 4.3, with assumed costs.
format: 1
description: The speedup of JCL's median filter on one machine with four cores
platform: jcl
set: {mode: shared}
sweep:
  workload.size: [2500, 5000, 15000, 25000]
  workload.task_runners: [1, 2, 4]
baseline: {workload.task_runners: 1}
