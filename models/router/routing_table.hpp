// One node's shortest paths, fixed before the run. Source: Carrera Erazo (1999), section 7.4.1.
#pragma once

#include <vector>

#include "models/protocols/active_node.hpp"

namespace linkwave::active {

struct neighbor {
  address node;
  sim_time flight;
};

/// By address, and then by port.
using network_map = std::vector<std::vector<neighbor>>;

struct route {
  static constexpr std::uint32_t unreachable = 0xffffffff;

  std::uint32_t port = unreachable;
  path_cost cost{unreachable};
};

/// By destination. Of equal paths, the one from the lowest port is taken.
std::vector<route> routes_from(address source, const network_map& map);

}  // namespace linkwave::active
