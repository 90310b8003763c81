// Writes what the command line says into the platform's document, so that one reader serves both.
#pragma once

#include "platforms/netlist/experiment.hpp"

namespace linkwave {

/// Throws input_error.
void apply_request(document& platform, const run_request& request, const registry& catalog);

}  // namespace linkwave
