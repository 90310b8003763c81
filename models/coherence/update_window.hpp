// A node's updates that await their acknowledgments: at most one for each home.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "models/kernel/scheduling.hpp"

namespace linkwave {

class update_window {
 public:
  void sent(std::uint32_t home, sim_time began) { updates_.push_back({home, began}); }

  /// The acknowledgment will be in at `arrival`. Returns how long its update has taken by then.
  sim_time acknowledged(std::uint32_t home, sim_time arrival) {
    const auto found = find(home);
    found->acknowledged_at = arrival;
    if (awaited_ == home) wakeup_.announce(arrival);
    return arrival - found->began;
  }

  /// Returns the local time from which nothing is outstanding at that home.
  sim_time await(std::uint32_t home, sim_time now) {
    if (find(home) == updates_.end()) return now;
    if (find(home)->acknowledged_at == never) {
      awaited_ = home;
      wakeup_.reset();
      wakeup_.wait(turn::buffer);
      awaited_.reset();
    }
    const auto done = find(home);
    now = std::max(now, done->acknowledged_at);
    updates_.erase(done);
    return now;
  }

  sim_time await_all(sim_time now) {
    while (!updates_.empty()) now = await(updates_.front().home, now);
    return now;
  }

  std::optional<std::uint32_t> awaited_home() const { return awaited_; }

 private:
  struct update {
    std::uint32_t home;
    sim_time began;
    sim_time acknowledged_at = never;
  };

  std::vector<update>::iterator find(std::uint32_t home) {
    return std::ranges::find(updates_, home, &update::home);
  }

  std::vector<update> updates_;
  std::optional<std::uint32_t> awaited_;
  wakeup wakeup_;
};

}  // namespace linkwave
