// The changes that probes have pushed, in any order, until their time is settled.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "models/core/probe.hpp"

namespace linkwave {

class change_queue {
 public:
  struct entry {
    sim_time time;
    std::uint64_t value;
    std::uint32_t signal;
    change_kind kind;
    /// Without it g++ copies 21 bytes, as two moves that overlap and so stall the next load.
    std::array<std::uint8_t, 3> padding;
  };

  void push(const probe_change& change) {
    waiting_.emplace_back(change.time, change.value, change.signal, change.kind);
    first_ = std::min(first_, change.time);
  }
  std::size_t size() const { return waiting_.size(); }

  /// By time, and then in the order of `push`. Valid until the next call.
  std::span<const entry> take_before(sim_time limit);

 private:
  std::span<entry> spread_over_buckets(sim_time limit);

  std::vector<entry> waiting_;
  sim_time first_ = never;  // none that waits is earlier
  std::vector<entry> sorted_;
  std::vector<std::uint32_t> places_;  // by bucket
};

}  // namespace linkwave
