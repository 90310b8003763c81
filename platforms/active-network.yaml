# The thesis's map is lost. This is Abilene in February 2005, from the Internet Topology Zoo (Knight
# et al., IEEE JSAC 29(9), 2011; CC BY 4.0), with great-circle distances added. The active routers
# are the ring that is nearest in length to the one of Carrera Erazo (1999), section 7.3.
format: 1
description: An auction on the Abilene backbone, with active routers and a network memory
include: backbone

modules:
  seattle: {type: site}
  sunnyvale: {type: site}
  los_angeles: {type: site}
  denver: {type: site}
  kansas_city: {type: site, active: true}
  houston: {type: site, active: true}
  indianapolis: {type: site, active: true}
  atlanta: {type: site, active: true}
  chicago: {type: site}
  new_york: {type: site}
  washington: {type: site, servers: 1}
  new_york_chicago: {type: trunk, length: 1146km}
  new_york_washington: {type: trunk, length: 328km}
  chicago_indianapolis: {type: trunk, length: 263km}
  washington_atlanta: {type: trunk, length: 872km}
  seattle_sunnyvale: {type: trunk, length: 1139km}
  seattle_denver: {type: trunk, length: 1641km}
  sunnyvale_los_angeles: {type: trunk, length: 503km}
  sunnyvale_denver: {type: trunk, length: 1504km}
  los_angeles_houston: {type: trunk, length: 2207km}
  denver_kansas_city: {type: trunk, length: 892km}
  kansas_city_houston: {type: trunk, length: 1042km}
  kansas_city_indianapolis: {type: trunk, length: 731km}
  houston_atlanta: {type: trunk, length: 1128km}
  atlanta_indianapolis: {type: trunk, length: 688km}

connect:
  - {new_york_chicago.a: new_york.port, new_york_chicago.b: chicago.port}
  - {new_york_washington.a: new_york.port, new_york_washington.b: washington.port}
  - {chicago_indianapolis.a: chicago.port, chicago_indianapolis.b: indianapolis.port}
  - {washington_atlanta.a: washington.port, washington_atlanta.b: atlanta.port}
  - {seattle_sunnyvale.a: seattle.port, seattle_sunnyvale.b: sunnyvale.port}
  - {seattle_denver.a: seattle.port, seattle_denver.b: denver.port}
  - {sunnyvale_los_angeles.a: sunnyvale.port, sunnyvale_los_angeles.b: los_angeles.port}
  - {sunnyvale_denver.a: sunnyvale.port, sunnyvale_denver.b: denver.port}
  - {los_angeles_houston.a: los_angeles.port, los_angeles_houston.b: houston.port}
  - {denver_kansas_city.a: denver.port, denver_kansas_city.b: kansas_city.port}
  - {kansas_city_houston.a: kansas_city.port, kansas_city_houston.b: houston.port}
  - {kansas_city_indianapolis.a: kansas_city.port, kansas_city_indianapolis.b: indianapolis.port}
  - {houston_atlanta.a: houston.port, houston_atlanta.b: atlanta.port}
  - {atlanta_indianapolis.a: atlanta.port, atlanta_indianapolis.b: indianapolis.port}
