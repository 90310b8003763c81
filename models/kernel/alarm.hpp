// Calls a function at a time that may change. It costs one kernel event however often it is set.
#pragma once

#include "models/kernel/component.hpp"
#include "models/kernel/scheduling.hpp"

namespace linkwave {

class alarm_clock {
 public:
  /// At its instant, the action lets everything with an earlier turn go first.
  alarm_clock(component& owner, const char* name, turn mine, std::function<void()> action) {
    owner.spawn_method(name, event_, [this, mine, action = std::move(action)] {
      if (yielded_ < static_cast<int>(mine) && sc_core::sc_pending_activity_at_current_time()) {
        ++yielded_;
        return event_.notify(sc_core::SC_ZERO_TIME);
      }
      yielded_ = 0;
      time_ = never;
      action();
    });
  }

  /// The earliest time counts, until it has come.
  void set(sim_time time) {
    if (time >= time_) return;
    time_ = time;
    event_.notify(ahead_of_kernel(time));
  }

  /// Replaces the time, which may be `never`.
  void reset(sim_time time = never) {
    if (time > time_) {
      time_ = never;
      yielded_ = 0;
      event_.cancel();
    }
    set(time);
  }

 private:
  sc_core::sc_event event_;
  sim_time time_ = never;
  int yielded_ = 0;
};

}  // namespace linkwave
