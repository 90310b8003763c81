// The times for which a resource has been booked.
#pragma once

#include <algorithm>
#include <vector>

#include "models/core/units.hpp"

namespace linkwave {

class calendar {
 public:
  sim_time first_gap(sim_time from, sim_time duration) const {
    for (auto next = first_ending_after(from);
         next != booked_.end() && next->start < from + duration; ++next) {
      from = next->end;
    }
    return from;
  }

  /// The interval must be free.
  void book(sim_time start, sim_time end) {
    booked_.insert(first_ending_after(start), {start, end});
  }

  void forget_before(sim_time now) { booked_.erase(booked_.begin(), first_ending_after(now)); }

 private:
  struct interval {
    sim_time start;
    sim_time end;
  };

  std::vector<interval>::const_iterator first_ending_after(sim_time time) const {
    return std::ranges::upper_bound(booked_, time, {}, &interval::end);
  }

  std::vector<interval> booked_;  // in order
};

}  // namespace linkwave
