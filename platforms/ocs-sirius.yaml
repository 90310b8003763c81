# A platform of its own, for studies whose axis is the platform.
format: 1
description: The circuit-switched cluster with its fastest switch
include: ocs-cluster
parameters: {switch: sirius}
