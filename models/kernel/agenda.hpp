// Steps that a component has put off until given times. One method process takes them all.
#pragma once

#include <algorithm>
#include <tuple>

#include "models/kernel/component.hpp"

namespace linkwave {

/// Steps that are due at one instant are taken in the order in which they were added.
template <class Step>
class agenda {
 public:
  agenda(component& owner, const char* name, std::function<void(Step&)> take)
      : take_(std::move(take)) {
    owner.spawn_method(name, due_, [this] { take_due_steps(); });
  }

  /// `time` must not be in the kernel's past.
  void add(sim_time time, Step step) {
    entries_.push_back({time, added_++, std::move(step)});
    std::push_heap(entries_.begin(), entries_.end());
    if (!taking_) due_.notify(ahead_of_kernel(time));
  }

 private:
  struct entry {
    sim_time time;
    std::uint64_t order;
    Step step;
    /// The heap's top is the earliest.
    bool operator<(const entry& other) const {
      return std::tie(time, order) > std::tie(other.time, other.order);
    }
  };

  void take_due_steps() {
    taking_ = true;
    while (!entries_.empty() && entries_.front().time <= kernel_time()) {
      std::pop_heap(entries_.begin(), entries_.end());
      Step step = std::move(entries_.back().step);
      entries_.pop_back();
      take_(step);
    }
    taking_ = false;
    if (!entries_.empty()) due_.notify(ahead_of_kernel(entries_.front().time));
  }

  std::function<void(Step&)> take_;
  std::vector<entry> entries_;
  std::uint64_t added_ = 0;
  bool taking_ = false;
  sc_core::sc_event due_;
};

}  // namespace linkwave
