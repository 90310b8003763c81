# The optical write cache of Carrera Erazo (1999), section 6.1.2, for a machine with paged memory.
format: 1

parameters:
  min_free: {default: 2}
  ring_length: {default: 10.72km, description: "Its fiber, which with the rate sets its capacity"}
  ring_rate: {default: 10Gb/s, description: Bit rate of each of its channels}

modules:
  ring: {type: page_ring, length: $ring_length, rate: $ring_rate, block: $page}

connect:
  - pager[*].ring: ring.tap[*]
