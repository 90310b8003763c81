# Carrera Erazo (1999), section 6.4.1.
format: 1
description: NWCache, which is the paging mesh with a fiber ring on its I/O buses as a write cache
include: [mesh-paging, page-ring]

modules:
  pager: {ring_on: io_bus}
