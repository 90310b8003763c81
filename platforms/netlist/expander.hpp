// Expands a platform's arrays and composites into a flat netlist.
#pragma once

#include "platforms/netlist/netlist.hpp"

namespace linkwave {

/// `names` holds the platform's parameters. Throws input_error.
netlist expand(const document& platform, const scope& names, const registry& catalog);

}  // namespace linkwave
