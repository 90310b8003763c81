# Carrera Erazo (1999), section 4.1.1.
format: 1
description: DMON with an update protocol, where every message first reserves its channel
include: [star-machine, dmon]

parameters:
  coherence_channels: {default: 2}

composites:
  star_interface:
    modules:
      controller: {network: dmon}
