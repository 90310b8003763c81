# A client, five routers and a server in a line.
format: 1
modules:
  client: {type: network_host}
  router: {type: router, count: 5, routing: 0ns}
  server: {type: network_host, role: server}
  link: {type: wan_link, count: 6, rate: 10Mb/s, length: 400km, light: 5ns/m}
connect:
  - link[0].a: client.port
  - {"link[0].b": "router[0].port", "link[1].a": "router[0].port"}
  - {"link[1].b": "router[1].port", "link[2].a": "router[1].port"}
  - {"link[2].b": "router[2].port", "link[3].a": "router[2].port"}
  - {"link[3].b": "router[3].port", "link[4].a": "router[3].port"}
  - {"link[4].b": "router[4].port", "link[5].a": "router[4].port"}
  - link[5].b: server.port
# 256 bytes, with the headers of UDP, IP and PPP.
workload: {type: echo, size: 286B, interval: 1ms}
