format: 1
description: Disks under a block trace, each with its own controller and I/O bus
include: disk-unit

parameters:
  disks: {default: 32, min: 1, max: 4096, description: Unit n of a trace goes to disk n}
  model: {default: hp97560, description: hp97560 or thesis}
  cache: {default: 128KiB, description: Each controller's cache; 0B for none}
  write_back: {default: true, description: Whether a write completes once it is in the cache}
  prefetch: {default: none, description: "none, naive or optimal"}
  scheduling: {default: fifo, description: "fifo, sstf, look or clook"}
  bus_rate: {default: 300MB/s, description: The rate of each I/O bus}
  wrap: {default: false, description: Fold requests that lie beyond the disks onto them}

modules:
  player: {type: block_player, wrap: $wrap}
  bus: {type: io_bus, count: $disks, rate: $bus_rate}
  disk:
    type: disk_unit
    count: $disks
    model: $model
    cache: $cache
    write_back: $write_back
    prefetch: $prefetch
    scheduling: $scheduling

connect:
  - disk[*].host: player.disk
  - disk[*].bus: bus[*].master

workload: random_blocks
