// Every model and workload that linkwave ships, by the name that a platform file uses.
#pragma once

#include "models/core/registry.hpp"

namespace linkwave {

const registry& built_ins();

}  // namespace linkwave
