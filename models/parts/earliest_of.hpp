// The earliest of a fixed number of times that keep changing, as a tournament. Among equal times,
// the lowest index wins.
#pragma once

#include <bit>
#include <vector>

#include "models/core/units.hpp"

namespace linkwave {

/// Sorts by time and then by rank, in a form that compares without a branch.
inline uint128 in_order(sim_time time, std::uint64_t rank) {
  return static_cast<uint128>(time.count()) << 64U | rank;
}

class earliest_of {
 public:
  /// All start at `never`.
  explicit earliest_of(std::size_t count)
      : leaves_(std::bit_ceil(count)), entries_(2 * leaves_, in_order(never, 0)) {}

  sim_time time() const { return sim_time{static_cast<std::int64_t>(entries_[1] >> 64U)}; }
  std::uint32_t index() const { return static_cast<std::uint32_t>(entries_[1]); }

  void set(std::uint32_t index, sim_time time) {
    uint128 winner = in_order(time, index);
    std::size_t place = leaves_ + index;
    if (entries_[place] == winner) return;
    for (; place > 1; place /= 2) {
      entries_[place] = winner;
      const uint128 rival = entries_[place ^ 1U];
      winner = rival < winner ? rival : winner;
    }
    entries_[place] = winner;
  }

 private:
  std::size_t leaves_;
  std::vector<uint128> entries_;
};

}  // namespace linkwave
