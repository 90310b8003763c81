#pragma once

#include "models/core/units.hpp"

namespace linkwave {

/// A warm-up lasts for so many references by all processors together, or for so much time.
struct warmup_length {
  std::uint64_t references = 0;
  sim_time time{};
};

}  // namespace linkwave
