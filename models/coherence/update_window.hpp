// A node's updates that await their acknowledgments: at most one for each home.
#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <optional>

#include "models/coherence/early_wakeup.hpp"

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

  /// Returns the local time from which nothing is outstanding at that home. Up to `early_until`
  /// it returns as soon as that time is known, which saves a timed event.
  sim_time await(std::uint32_t home, sim_time now, sim_time early_until = {}) {
    auto done = find(home);
    if (done == updates_.end()) return now;
    if (done->acknowledged_at == never) {
      awaited_ = home;
      wakeup_.reset(early_until);
      wakeup_.wait();
      awaited_.reset();
      done = find(home);
    }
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

  using update_list = boost::container::small_vector<update, 1>;

  update_list::iterator find(std::uint32_t home) {
    return std::ranges::find(updates_, home, &update::home);
  }

  update_list updates_;
  std::optional<std::uint32_t> awaited_;
  early_wakeup wakeup_;
};

}  // namespace linkwave
