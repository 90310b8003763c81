#include "platforms/netlist/built_ins.hpp"

namespace linkwave {

void add_cluster(registry& /*all*/) {}

}  // namespace linkwave
