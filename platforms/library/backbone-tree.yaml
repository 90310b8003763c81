# A server at the root, four active routers below it, and three clients' sites below each of those.
# Every trunk is 100 km long.
format: 1
include: backbone

composites:
  branch:
    description: An active site and its leaves
    modules:
      hub: {type: site, active: true, clients: 0}
      leaf: {type: site, count: 3}
      down: {type: trunk, count: 3}
      up: {type: trunk}
    connect:
      - down[*].a: hub.port
      - down[*].b: leaf[*].port
      - up.a: hub.port
    ports: {uplink: up.b}

modules:
  root: {type: site, clients: 0, servers: 1}
  branch: {type: branch, count: 4}

connect:
  - branch[*].uplink: root.port
