// The finite queue in front of a first-come, first-served resource whose work is booked ahead.
#pragma once

#include "models/core/units.hpp"
#include "models/parts/ring_queue.hpp"

namespace linkwave::active {

inline constexpr std::uint32_t longest_queue = 1U << 24U;

class waiting_line {
 public:
  explicit waiting_line(std::uint32_t places) : places_(places) {}

  /// Work that comes `now` would be served from `start`. Returns false if it must wait, and there
  /// is no place. Neither time falls from one call to the next.
  bool admit(sim_time now, sim_time start) {
    if (start <= now) return true;
    while (!starts_.empty() && starts_.front() <= now) starts_.pop_front();
    if (starts_.size() == places_) return false;
    starts_.push_back() = start;
    return true;
  }

 private:
  std::uint32_t places_;
  ring_queue<sim_time> starts_;
};

}  // namespace linkwave::active
