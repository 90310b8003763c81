// The bytes of one block in a fiber loop. The home rewrites them as they pass it, so for up to a
// lap after that, taps further on still see the older light.
#pragma once

#include <deque>

#include "models/core/units.hpp"
#include "models/parts/byte_run.hpp"

namespace linkwave {

class circulating_block {
 public:
  explicit circulating_block(byte_run first) : settled_(std::move(first)) {}

  /// Every pass at the home from this time on carries the change.
  void change(const byte_run& words, sim_time from) { changes_.push_back({words, from}); }

  /// Nobody will ask about an earlier pass.
  void settle(sim_time pass) {
    for (; !changes_.empty() && changes_.front().from <= pass; changes_.pop_front()) {
      settled_.overlay(changes_.front().words);
    }
  }

  /// Copies the block as it left the home at this time.
  void read(sim_time pass, byte_run& into) const {
    into.overlay(settled_);
    for (const pending_change& each : changes_) {
      if (each.from <= pass) into.overlay(each.words);
    }
  }

 private:
  struct pending_change {
    byte_run words;
    sim_time from;
  };

  byte_run settled_;
  std::deque<pending_change> changes_;
};

}  // namespace linkwave
