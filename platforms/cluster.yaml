# The workers are nodes 0 and up, and the server follows them.
format: 1
description: Computers and a file server on a shared or switched Ethernet
include: disk-unit

parameters:
  nodes: {default: 8, min: 1, max: 1024, description: Workers}
  network: {default: switched, description: "switched, or shared for one CSMA/CD segment"}
  rate: {default: 100Mb/s, description: The rate of every cable}
  latency: {default: 500ns, description: "A cable's delay, or a segment's from end to end"}
  cores: {default: 1, description: Cores of each node}
  clock: {default: 1GHz, description: Turns the cycles of a trace into time}
  flop_rate: {default: 1Gflop/s, description: Turns the compute of an MPI trace into time}
  collectives: {default: tree, description: tree or linear}
  allreduce: {default: recursive_doubling, description: "Also ring, or reduce_broadcast"}
  message_time: {default: 0us, description: Processor time to send or receive a message}
  kibibyte_time: {default: 0us, description: "More of that, for each KiB"}
  load: {default: 0%, description: Other users' work on each worker; 100% is one busy job}
  loss: {default: 0%, description: "Frames that each worker's link loses, each way"}
  disks: {default: false, description: Whether the workers have disks; the server always has one}

composites:
  local_disk:
    description: A disk on an I/O bus of its own. A write waits for the platters
    modules:
      unit: {type: disk_unit, model: hp97560, cache: 4MiB, write_back: false}
      bus: {type: io_bus}
    connect:
      - unit.bus: bus.master
    ports: {host: unit.host}

  diskless_computer:
    description: A node, its transport, its faults and its interface
    parameters: {is_worker: true, load: 0%, loss: 0%}
    modules: &computer
      os:
        type: cluster_node
        worker: $is_worker
        cores: $cores
        load: $load
        flop_rate: $flop_rate
        collectives: $collectives
        allreduce: $allreduce
        message_time: $message_time
        kibibyte_time: $kibibyte_time
      transport: {type: transport}
      faults: {type: fault_injector, loss: $loss}
      nic: {type: ethernet_interface}
    connect:
      - &stack
        os.network: transport.host
        transport.network: faults.host
        faults.network: nic.host
        faults.power: os.power
    ports: {cable: nic.cable}

  computer:
    description: The same with a disk
    parameters: {is_worker: true, load: 0%, loss: 0%}
    modules:
      <<: *computer
      disk: {type: local_disk}
    connect:
      - *stack
      - os.disk: disk.host
    ports: {cable: nic.cable}

modules:
  node:
    type: $disks | false=diskless_computer | true=computer
    count: $nodes
    load: $load
    loss: $loss
  server: {type: computer, is_worker: false}
  lan:
    type: $network | shared=ethernet_segment | switched=ethernet_switch
    rate: $rate
    latency: $latency

connect:
  - lan.port: ["node[*].cable", server.cable]

workload: halo
