format: 1
description: What the ring gains as the nodes and their second-level caches grow
workload: radix
set: {workload.n: 32768}
sweep:
  platform: [optnet, netcache]
  l2_size: [8KiB, 32KiB]
  nodes: {from: 2, to: 32, times: 2}
seeds: 3
baseline: {platform: optnet}
