# The conventional machine of Carrera Erazo (1999), section 6.4.2, with the node of chapter 5.
format: 1
description: An electronic wormhole mesh, with invalidations from a directory as in DASH
include: smp-node

parameters:
  rate: {default: 200MB/s, description: Rate of a link in each direction}
  routing: {default: 4cycles, description: Time that a packet's head spends in each router}
  columns: {default: 0, description: "Routers in a row; 0 for a mesh that is about square"}

composites:
  smp_node:
    modules:
      l2: {write: back, write_allocate: true}

modules:
  node: {type: smp_node, count: $nodes}
  port:
    type: directory_controller
    count: $nodes
    node: $index
    nodes: $nodes
    block: $l2_line
    # Every packet has a header of eight bytes.
    request_bits: 64
    answer_bits: 64
    block_header_bits: 64
    update_header_bits: 64
  mesh: {type: wormhole_mesh, rate: $rate, routing: $routing, columns: $columns}

connect:
  - node[*].network: port[*].host
  - node[*].snoop: port[*].snoop
  - node[*].sync: port[*].sync
  - node[*].local_memory: port[*].memory
  - port[*].network: mesh.port[*]

workload: gauss
