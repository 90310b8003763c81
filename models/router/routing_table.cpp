#include "models/router/routing_table.hpp"

#include <tuple>

namespace linkwave::active {

// Breadth first, so every path with fewer links is settled before a node's own are extended.
std::vector<route> routes_from(address source, const network_map& map) {
  std::vector<route> routes(map.size());
  routes[source] = {0, {}};
  std::vector<address> reached{source};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const address at = reached[next];
    for (std::uint32_t port = 0; port < map[at].size(); ++port) {
      const auto [far, flight] = map[at][port];
      const route offered{at == source ? port : routes[at].port,
                          {routes[at].cost.links + 1, routes[at].cost.flight + flight}};
      route& known = routes[far];
      if (known.port == route::unreachable) reached.push_back(far);
      if (std::tie(offered.cost, offered.port) < std::tie(known.cost, known.port)) known = offered;
    }
  }
  return routes;
}

}  // namespace linkwave::active
