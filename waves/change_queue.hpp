// The changes that probes have pushed, in any order, until their time is settled.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "models/core/probe.hpp"

namespace linkwave {

class change_queue {
 public:
  void push(const probe_change& change) {
    waiting_.emplace_back(change.time, change.value, change.signal, change.kind);
    first_ = std::min(first_, change.time);
  }
  std::size_t size() const { return waiting_.size(); }

  /// By time, and then in the order of `push`. Valid until the next call.
  std::span<const probe_change> take_before(sim_time limit);

 private:
  std::span<probe_change> spread_over_buckets(sim_time limit);

  std::vector<probe_change> waiting_;
  sim_time first_ = never;  // none that waits is earlier
  std::vector<probe_change> sorted_;
  std::vector<std::uint32_t> places_;  // by bucket
};

}  // namespace linkwave
