# Sonzogni: i486 PCs that reach one another's disks through NetWare Lite. The host is the server.
# The paper has no timings, so every cost here is assumed.
format: 1
description: PCCOM's PCs, whose messages are files, on a 10 Mb/s Ethernet
include: cluster

parameters:
  nodes: {default: 4, description: PCs besides the host}
  network: shared
  rate: 10Mb/s
  clock: 66MHz
  flop_rate: 2.5Mflop/s
  message_time: 1ms
  kibibyte_time: 500us
  disks: true

set:
  node[*]: &pc {os.file_block: 1KiB, disk.unit.cache: 64KiB}
  server: *pc

workload: master_slave
