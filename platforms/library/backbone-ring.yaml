# Twelve sites round a ring, 100 km apart. Every third router is active.
format: 1
include: backbone

composites:
  arc:
    description: An active site, its two neighbors, and the trunk to the next arc
    modules:
      left: {type: site}
      middle: {type: site, active: true}
      right: {type: site}
      trunk: {type: trunk, count: 3}
    connect:
      - {"trunk[0].a": left.port, "trunk[0].b": middle.port}
      - {"trunk[1].a": middle.port, "trunk[1].b": right.port}
      - trunk[2].a: right.port
    ports: {start: left.port, end: "trunk[2].b"}

modules:
  arc: {type: arc, count: 4}

connect:
  - arc[0].end: arc[1].start
  - arc[1].end: arc[2].start
  - arc[2].end: arc[3].start
  - arc[3].end: arc[0].start

set: {"arc[0].left.servers": 1}
