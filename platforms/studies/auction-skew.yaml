# Carrera Erazo (1999), section 7.4.3: two of the four shares of the items get 50% more bids.
format: 1
description: The auction's schemes when some items are more popular
platform: active-network
set: {workload.bids: 256}
sweep:
  scheme: [sequential, distributed, update, filter, partitioned, network-memory]
  workload.skew: [0%, 50%, 200%]
baseline: {workload.skew: 0%}

published:
  - name: Distributed server, skewed against even
    source: Section 7.4.3
    where: {scheme: distributed, workload.skew: 50%}
    figure: bids_per_second
    relative_to: {workload.skew: 0%}
    value: 0.75
    tolerance: 15%
    note: >-
      The text may mean 50% more than an even share, which is a skew of 200%. That gives 0.74
      here, and 0.83 for the partitioned routers.
  - name: Partitioned routers, skewed against even
    source: Section 7.4.3
    where: {scheme: partitioned, workload.skew: 50%}
    figure: bids_per_second
    relative_to: {workload.skew: 0%}
    value: 0.85
    tolerance: 15%
  - name: Network memory, skewed against even
    source: Section 7.4.3
    where: {scheme: network-memory, workload.skew: 50%}
    figure: bids_per_second
    relative_to: {workload.skew: 0%}
    value: 1
    tolerance: 5%
