# Carrera Erazo (1999), section 7.4.3: OC-3, OC-12, OC-48 and OC-192.
format: 1
description: The auction's schemes on slower and faster backbones
platform: active-network
set: {workload.bids: 128}
sweep:
  scheme: [sequential, distributed, update, filter, partitioned, network-memory]
  rate: [155Mb/s, 622Mb/s, 2480Mb/s, 9600Mb/s]
baseline: {rate: 9600Mb/s}

published:
  - name: Network memory, OC-3 against OC-192
    source: Section 7.4.3
    where: {scheme: network-memory, rate: 155Mb/s}
    figure: bids_per_second
    relative_to: {rate: 9600Mb/s}
    value: 0.994
    tolerance: 5%
