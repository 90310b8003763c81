# Carrera Erazo (1999), section 7.4.1 and Table 7.3: the same network, emulated by workstations.
format: 1
description: The auction as it was measured on a cluster
platform: active-network
set:
  distances: none
  rate: 100Mb/s
  gateway_rate: 100Mb/s
  routing: 150us
  routing_units: 1
  workload.service_time: 300us
  workload.forward_time: 260us
  workload.reply_time: 140us
  workload.update_time: 260us
  workload.read_time: 260us
sweep:
  scheme: [sequential, distributed, network-memory]

published:
  - name: Sequential server, measured
    source: Section 7.4.1
    where: {scheme: sequential}
    figure: bids_per_second
    value: 3251
    tolerance: 5%
  - name: Distributed server, measured
    source: Section 7.4.1
    where: {scheme: distributed}
    figure: bids_per_second
    value: 3192
    tolerance: 15%
  - name: Network memory, measured
    source: Section 7.4.1
    where: {scheme: network-memory}
    figure: bids_per_second
    value: 8800
    tolerance: 15%
    note: >-
      Memory packets queue behind the bids here, and make under 3 laps a second with four routing
      units, which gives about 6,900. The cluster's made 81, so they cannot have queued in that way.
