# Nodes on a WDM star, with the update protocol. A platform that includes this adds the transceivers
# to the composite `star_interface`.
format: 1
include: star-network

parameters:
  outstanding_updates: {default: per_node, description: per_node or per_home}

composites:
  star_interface:
    modules:
      controller: {type: update_controller, outstanding_updates: $outstanding_updates}
