# Nodes on a WDM star. A platform that includes this completes the composite `star_interface`.
format: 1
include: smp-node

parameters:
  rate: {default: 10Gb/s, description: Bit rate of every optical channel}

composites:
  star_interface:
    modules:
      controller: {node: $index, nodes: $nodes, block: $l2_line}
    ports:
      host: controller.host
      snoop: controller.snoop
      sync: controller.sync
      memory: controller.memory

modules:
  node: {type: smp_node, count: $nodes}
  port: {type: star_interface, count: $nodes}
  star: {type: wdm_star}

connect:
  - node[*].network: port[*].host
  - node[*].snoop: port[*].snoop
  - node[*].sync: port[*].sync
  - node[*].local_memory: port[*].memory
  - port[*].transmitters: star.input[*]
  - port[*].receivers: star.output[*]

workload: gauss
