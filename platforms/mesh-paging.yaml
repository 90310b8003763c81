# Carrera Erazo (1999), section 6.4.2.
format: 1
description: The electronic mesh with virtual memory and disks
include: [mesh, paged-memory]

modules:
  port: {home_interleave: 1GiB}
  pager: {message_bits: 64}

connect:
  - pager[*].network: port[*].guest
