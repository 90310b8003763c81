// Calls a function at a time that may change. It costs one kernel event however often it is set.
#pragma once

#include <concepts>
#include <utility>

#include "models/kernel/component.hpp"
#include "models/kernel/scheduling.hpp"

namespace linkwave {

class alarm_clock {
 public:
  /// At its instant, the action lets everything with an earlier turn go first.
  alarm_clock(component& owner, const char* name, turn mine, std::invocable auto action) {
    owner.spawn_method(name, event_, [this, mine, action = std::move(action)] {
      // It may have been reset while it queued.
      if (time_ > kernel_time()) {
        queued_ = false;
        return set(std::exchange(time_, never));
      }
      queued_ = !queued_ && must_queue(mine);
      if (queued_) return queue_for_turn(mine, event_);
      time_ = never;
      action();
    });
  }

  /// The earliest time counts, until it has come.
  void set(sim_time time) {
    if (time >= time_) return;
    time_ = time;
    if (!queued_) event_.notify(ahead_of_kernel(time));
  }

  /// Replaces the time, which may be `never`.
  void reset(sim_time time = never) {
    if (time > time_) {
      time_ = never;
      event_.cancel();
    }
    set(time);
  }

 private:
  sc_core::sc_event event_;
  sim_time time_ = never;
  bool queued_ = false;
};

}  // namespace linkwave
