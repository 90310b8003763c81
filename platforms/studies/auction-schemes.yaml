# Carrera Erazo (1999), section 7.4.2.
format: 1
description: The auction's six schemes on Abilene, at full size
platform: active-network
sweep:
  scheme: [sequential, distributed, update, filter, partitioned, network-memory]
baseline: {scheme: sequential}

published:
  - name: Throughput of distributed over sequential
    source: Section 7.4.2
    where: {scheme: distributed}
    figure: bids_per_second
    relative_to: {scheme: sequential}
    value: 3.73
    tolerance: 15%
  - name: Throughput of update over sequential
    source: Section 7.4.2
    where: {scheme: update}
    figure: bids_per_second
    relative_to: {scheme: sequential}
    value: 2.25
    tolerance: 15%
  - name: Throughput of filter over sequential
    source: Section 7.4.2
    where: {scheme: filter}
    figure: bids_per_second
    relative_to: {scheme: sequential}
    value: 2.29
    tolerance: 15%
  - name: Throughput of partitioned over sequential
    source: Section 7.4.2
    where: {scheme: partitioned}
    figure: bids_per_second
    relative_to: {scheme: sequential}
    value: 4.98
    tolerance: 15%
  - name: Throughput of network-memory over sequential
    source: Section 7.4.2
    where: {scheme: network-memory}
    figure: bids_per_second
    relative_to: {scheme: sequential}
    value: 5.36
    tolerance: 15%
  - name: Routings of network-memory against sequential
    source: Section 7.4.2
    where: {scheme: network-memory}
    figure: routings
    relative_to: {scheme: sequential}
    value: 0.34
    tolerance: 15%
    note: >-
      Most clients here are one or two routers away from an active one, and the server is near. With
      the server in Seattle the ratio is 0.50. The thesis's needs nearly every client to sit on an
      active router, and its map is lost.
