# Carrera Erazo (1999), section 4.1.1.
format: 1
description: DMON with I-SPEED, which broadcasts invalidations and forwards misses to an owner
include: dmon

composites:
  smp_node:
    modules:
      l2: {write: back, write_allocate: true}
  star_interface:
    modules:
      # An invalidation is an address and a sender, as a request is.
      controller: {type: ispeed_controller, update_header_bits: 64}
