# Carrera Erazo (1999), sections 5.1 and 5.2.1.
format: 1
description: NetCache, which is OPTNET with a fiber delay-line ring as a shared cache
include: optnet

parameters:
  ring_storage: {default: fiber, description: "fiber, or electronic for the star-only variant"}
  ring_channels: {default: 8 * $nodes, description: "Wavelengths on the ring, a multiple of nodes"}
  ring_length: {default: 45m, description: "Its fiber, which with the rate sets its capacity"}
  ring_block: {default: $l2_line, description: Its block size}
  ring_ways: {default: 0, description: "Places in a channel that a block may take; 0 for all"}
  ring_replacement: {default: random, description: "random, lru, lfu or fifo"}

modules:
  ring:
    type: fiber_ring
    storage: $ring_storage
    channels: $ring_channels
    length: $ring_length
    rate: $rate
    block: $ring_block
    ways: $ring_ways
    replacement: $ring_replacement
    tuning: $tuning

connect:
  - port[*].ring: ring.tap[*]
