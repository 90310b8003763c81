// `linkwave check`, `list` and `describe`. Each returns what it prints.
#pragma once

#include "platforms/netlist/experiment.hpp"

namespace linkwave {

std::string check_file(const run_request& request, const registry& catalog);
std::string list_catalog(const registry& catalog);
/// The request's `platform` is any name. With a workload, it must be a platform's.
std::string describe_entry(const run_request& request, const registry& catalog);

}  // namespace linkwave
