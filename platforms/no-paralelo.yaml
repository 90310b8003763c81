# Alves da Silva (1996), chapters 5 to 7. The crossbar's links go to the workers, and then to the
# master, the server and the control node.
format: 1
description: Nó//, i486 nodes on an IMS C004 crossbar that a control node switches on demand
include: i486-pc

parameters:
  nodes: {default: 8, min: 1, max: 349, description: Workers}
  link_level: {default: transaction, description: "transaction, or pin for every bit"}
  link_rate: {default: 10Mb/s, description: 10Mb/s or 20Mb/s}
  control: {default: interrupt, description: "interrupt, polled or hybrid"}
  policy: {default: mutual, description: "mutual (both nodes ask) or forced (the caller does)"}
  flop_rate: {default: 2.5Mflop/s, description: Turns the compute of an MPI trace into time}
  collectives: {default: tree, description: tree or linear}
  allreduce: {default: recursive_doubling, description: "Also ring, or reduce_broadcast"}
  envelope: {default: 0B, description: What a trace's message takes beyond its length}
  status_time:
    default: $timing | thesis=0ns | datasheet=$bus_cycle
    description: Reading a board's flag
  read_time:
    default: $timing | thesis=210ns | datasheet=$bus_cycle
    description: Reading a byte from a board
  write_time:
    default: $timing | thesis=240ns | datasheet=$bus_cycle
    description: Writing a byte to a board
  signal_time:
    default: $timing | thesis=230ns | datasheet=$bus_cycle
    description: Pulsing INTRtc or INTRct
  handshake_bits:
    default: $timing | thesis=30 | datasheet=0
    description: Bit times to which a byte's handshake is padded
  disconnect_command:
    default: $timing | thesis=free | datasheet=sent
    description: Whether the crossbar's command 6 goes over the wire
  service_byte_time:
    default: $timing | thesis=3.45us | datasheet=6us
    description: A byte on the service bus, assumed to be as slow as one on a link at 10Mb/s

composites:
  crux_node:
    description: A PC with a worker's board and the microkernel (Figures 5.3 and 5.9)
    parameters: {is_worker: true}
    modules:
      crux:
        type: crux
        worker: $is_worker
        control: $control
        policy: $policy
        flop_rate: $flop_rate
        collectives: $collectives
        allreduce: $allreduce
        envelope: $envelope
      pc: {type: i486_pc}
      board: &board
        type: worker_board
        level: $link_level
        rate: $link_rate
        status_time: $status_time
        read_time: $read_time
        write_time: $write_time
        signal_time: $signal_time
        handshake_bits: $handshake_bits
    connect:
      - crux.cpu: pc.software
      - board.bus: pc.slot
      - pc.irq: [board.intr_irq, board.service_irq, board.link_irq]
    ports: {link: board.link, control: board.control}

  control_node:
    description: A PC with the control node's board and program (Figures 5.4 and 5.10)
    modules:
      crux:
        type: crux_control
        control: $control
        policy: $policy
        disconnect_command: $disconnect_command
      pc: {type: i486_pc}
      board: {<<: *board, type: control_board, service_byte_time: $service_byte_time}
    connect:
      - crux.cpu: pc.software
      - board.bus: pc.slot
      - board.irq: pc.irq
    ports: {link: board.link, node: board.node, config: board.config, select: board.chip_select}

modules:
  node: {type: crux_node, count: $nodes}
  master: {type: crux_node, is_worker: false}
  server: {type: crux_node, is_worker: false}
  control: {type: control_node}
  crossbar: {type: c004_cascade, level: $link_level, rate: $link_rate}

connect:
  - crossbar.link: ["node[*].link", master.link, server.link, control.link]
  - control.node: ["node[*].control", master.control, server.control]
  - control.config: crossbar.config
  - control.select: crossbar.chip_select

workload: master_workers
