// A clock as arithmetic on time. It has no events.
#pragma once

#include "models/core/errors.hpp"
#include "models/core/units.hpp"

namespace linkwave {

inline constexpr frequency default_clock = megahertz(200);

class clock_domain {
 public:
  /// The period is the nearest whole picosecond.
  explicit clock_domain(frequency rate)
      : period_((sim_time::period::den + rate.value / 2) / rate.value) {}

  sim_time period() const { return period_; }

  /// Throws limit_error past the longest run.
  sim_time time_of(const delay& duration) const {
    if (duration.cycles > static_cast<std::uint64_t>(longest_run / period_)) run_too_long();
    return duration.time + period_ * static_cast<std::int64_t>(duration.cycles);
  }

  sim_time round_up(sim_time time) const {
    return period_ * divide_up(time.count(), period_.count());
  }

  sim_time round(sim_time time) const { return period_ * ((time + period_ / 2) / period_); }

 private:
  sim_time period_;
};

}  // namespace linkwave
