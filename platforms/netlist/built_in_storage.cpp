#include "platforms/netlist/built_ins.hpp"

namespace linkwave {

void add_storage(registry& /*all*/) {}

}  // namespace linkwave
