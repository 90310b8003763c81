# Nodes on a WDM star. A platform that includes this defines the composite `star_interface`.
format: 1
include: smp-node

parameters:
  rate: {default: 10Gb/s, description: Bit rate of every optical channel}
  outstanding_updates: {default: per_node, description: per_node or per_home}

composites:
  star_interface:
    modules:
      controller:
        type: update_controller
        node: $index
        nodes: $nodes
        block: $l2_line
        outstanding_updates: $outstanding_updates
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
