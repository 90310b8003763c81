// A run's results as JSON, format 1.
#pragma once

#include "platforms/netlist/machine.hpp"

namespace linkwave {

std::string_view name_of(run_status status);

/// A platform file that repeats the run. It is JSON, and so YAML too.
std::string config_text(const experiment& plan);

std::string json_results(const experiment& plan, const run_results& results);

}  // namespace linkwave
