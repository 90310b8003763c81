# de Nazaré Júnior (2011), section 4.1: one Core 2 Quad, or 13 two-core Phenoms on a 100 Mb/s
# switch, one of them the master. It has no timings, so the costs and the disks are assumed.
format: 1
description: JCL's cluster of 13 machines, or its machine with four cores
include: cluster

parameters:
  mode: {default: distributed, description: "distributed, or shared for one machine"}
  nodes: {default: $mode | shared=1 | distributed=12, description: Machines with a RunnerServer}
  cores: $mode | shared=4 | distributed=2
  clock: 2500MHz
  message_time: 100us
  kibibyte_time: 10us
  disks: true

set:
  # 328 GB at 7,200 rpm and 98 MB/s, with seeks of 1 to 16 ms.
  node[*].disk: &disk
    unit.controller.overhead: 100us
    unit.drive:
      cylinders: 100000
      heads: 4
      sectors: 1600
      rpm: 7200
      short_seeks: 0
      long_seek_base: 1ms
      long_seek_step: 150ns
      head_switch: 0.5ms
      track_skew: 100
      cylinder_skew: 200
    bus.rate: 300MB/s
  server.disk: *disk

workload: {type: median_filter, mode: $mode}
