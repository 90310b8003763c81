# The parts of a wide-area network, with the values of Carrera Erazo (1999), Table 7.1. A platform
# that includes this lists its sites and trunks.
format: 1

parameters:
  scheme:
    default: network-memory
    description: "sequential, distributed, update, filter, partitioned or network-memory"
  rate: {default: 2480Mb/s, description: Rate of the links between routers}
  gateway_rate: {default: 155Mb/s, description: Rate between a host and its router}
  routing: {default: 800ns, description: Time to route a packet}
  routing_units: {default: 4, description: Packets that a router routes at once}
  queue: {default: 1024, description: Packets that each queue holds}
  loss: {default: 0%, description: Chance that a link loses a packet}
  distances: {default: real, description: "real, or none for a network in one room"}

composites:
  trunk:
    description: A link between two sites
    parameters: {length: 100km}
    modules:
      link:
        type: wan_link
        rate: $rate
        length: $distances | real=$length | none=0m
        queue: $queue
        loss: $loss
    ports: {a: link.a, b: link.b}
  attached_host:
    description: A host behind its gateway
    parameters: {role: client}
    modules:
      host: {type: network_host, role: $role, queue: $queue}
      gateway: {type: wan_link, rate: $gateway_rate, queue: $queue, loss: $loss}
    connect:
      - gateway.a: host.port
    ports: {uplink: gateway.b}
  site:
    description: A router and its hosts
    parameters: {active: false, clients: 1, servers: 0}
    modules:
      router: {type: router, active: $active, routing: $routing, units: $routing_units, queue: $queue}
      client: {type: attached_host, count: $clients}
      server: {type: attached_host, count: $servers, role: server}
    connect:
      - client[*].uplink: router.port
      - server[*].uplink: router.port
    ports: {port: router.port}

workload: {type: auction, scheme: $scheme}
