# DMON's channels, for either protocol: Carrera Erazo (1999), section 4.1.1.
# Wavelength 0 is the control channel. The broadcast channels follow, and then the home channels.
format: 1
include: star-network

parameters:
  coherence_channels: {default: 1, min: 1, max: 64, description: Broadcast channels}
  tuning: {default: 4cycles, description: Time for a tunable transmitter to change channel}

composites:
  star_interface:
    description: The controller and transceivers of Figure 4.1
    parameters:
      reservation_bits: 48
      first_home: 1 + $coherence_channels
    modules:
      # Many nodes send on a home channel, so its frames carry 16 more bits to name the sender.
      controller:
        answer_bits: $reservation_bits
        request_bits: 64
        block_header_bits: 48
      control_tx:
        type: transmitter
        label: control
        wavelength: 0
        rate: $rate
        access: tdma
        slot_bits: $reservation_bits
      coherence_tx:
        type: transmitter
        label: coherence
        wavelength: 1 + $index % $coherence_channels
        rate: $rate
        access: reserved
      home_tx:
        type: transmitter
        label: home
        wavelength: $first_home
        band: $nodes
        tuning: $tuning
        rate: $rate
        access: first_fit
      control_rx: {type: fixed_receiver, wavelength: 0}
      coherence_rx: {type: fixed_receiver, count: $coherence_channels, wavelength: 1 + $index}
      home_rx: {type: fixed_receiver, wavelength: $first_home + $index}
    connect:
      - controller.request_transmitter: control_tx.host
      - controller.coherence_transmitter: coherence_tx.host
      - controller.home_transmitter: home_tx.host
      - controller.receiver: [control_rx.host, coherence_rx.host, home_rx.host]
    ports:
      transmitters: [control_tx.fiber, coherence_tx.fiber, home_tx.fiber]
      receivers: [control_rx.fiber, coherence_rx.fiber, home_rx.fiber]
