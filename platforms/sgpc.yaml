# The SGPC dissertation, chapter 4: SPARCstations whose files are all on one server. The costs of a
# message and the server's disk are assumed.
format: 1
description: SGPC's workstations and their file server, on a 10 Mb/s Ethernet
include: cluster

parameters:
  nodes: {default: 3, max: 70, description: Workstations}
  network: shared
  rate: 10Mb/s
  clock: 25MHz
  flop_rate: 1.7Mflop/s
  message_time: 1ms
  kibibyte_time: 200us

set: {"node[*].os.architecture": sun4}

workload: primes
