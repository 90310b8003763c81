# Carrera Erazo (1999), section 7.4.3. Its two other maps are lost, so these are our own.
format: 1
description: The auction's schemes on three backbones
set: {workload.bids: 256}
sweep:
  scheme: [sequential, distributed, update, filter, partitioned, network-memory]
  platform: [active-network, backbone-ring, backbone-tree]
baseline: {scheme: network-memory}
