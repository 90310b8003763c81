# Carrera Erazo (1999), section 6.1.1. The swap channels follow the home channels.
format: 1
description: OPTNET with virtual memory, disks, and a channel for swapped pages
include: [optnet, paged-star]

parameters:
  swap_channels: {default: 1, min: 1, max: 64, description: Channels that carry swapped pages}

composites:
  star_interface:
    parameters:
      first_swap: 1 + $coherence_channels + $nodes
    modules:
      swap_tx:
        type: transmitter
        label: swap
        wavelength: $first_swap + $index % $swap_channels
        rate: $rate
        access: variable_tdma
        slot: 2cycles
      swap_rx: {type: fixed_receiver, count: $swap_channels, wavelength: $first_swap + $index}
    connect:
      - controller.request_transmitter: request_tx.host
      - controller.coherence_transmitter: coherence_tx.host
      - controller.home_transmitter: home_tx.host
      - controller.receiver: [request_rx.host, "coherence_rx[*].host", "swap_rx[*].host"]
      - controller.home_receiver: home_rx.host
    ports:
      swap: swap_tx.host
      transmitters: [request_tx.fiber, coherence_tx.fiber, home_tx.fiber, swap_tx.fiber]
      receivers: [request_rx.fiber, coherence_rx.fiber, home_rx.fiber, swap_rx.fiber]

connect:
  - pager[*].swap_transmitter: port[*].swap
