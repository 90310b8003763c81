#include "models/cpu/time_breakdown.hpp"

namespace linkwave {

time_breakdown::time_breakdown(instruments& owner, const sim_time& now)
    : statistic(owner, "busy_fraction", "fraction", "Share of time spent on instructions and hits"),
      now_(now),
      stalls_{{{owner, "read_fraction", "Share of time stalled on reads"},
               {owner, "write_fraction", "Share of time stalled on writes and their fences"},
               {owner, "sync_fraction", "Share of time waiting for other processors"}}},
      idle_(owner, "idle_fraction", "fraction", "Share of time with nothing to run",
            [this](const time_window& window) {
              return reading::of_ratio(window.length() - active(window), window.length());
            }) {}

void time_breakdown::set_headlines() {
  about->headline = about->name;
  for (time_share& stall : stalls_) stall.about->headline = stall.about->name;
  idle_.about->headline = idle_.about->name;
}

sim_time time_breakdown::active(const time_window& window) const {
  return std::max(now_, window.from) - window.from - rested_;
}

reading time_breakdown::read(const time_window& window) const {
  sim_time busy = active(window);
  for (const time_share& stall : stalls_) busy -= stall.total();
  return reading::of_ratio(busy, window.length());
}

}  // namespace linkwave
