# Virtual memory for an OPTNET that is included before this, but as yet no way to swap pages out.
format: 1
include: paged-memory

composites:
  star_interface:
    modules:
      controller: {home_interleave: 1GiB}
    ports: {guest: controller.guest}

connect:
  - pager[*].network: port[*].guest
