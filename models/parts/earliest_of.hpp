// The earliest of a fixed number of times that keep changing, as a tournament. Among equal times,
// the lowest index wins.
#pragma once

#include <bit>
#include <vector>

#include "models/core/units.hpp"

namespace linkwave {

class earliest_of {
 public:
  /// All start at `never`.
  explicit earliest_of(std::size_t count)
      : leaves_(std::bit_ceil(count)), entries_(2 * leaves_, entry_of(never, 0)) {}

  sim_time time() const { return sim_time{static_cast<std::int64_t>(entries_[1] >> 64U)}; }
  std::uint32_t index() const { return static_cast<std::uint32_t>(entries_[1]); }

  void set(std::uint32_t index, sim_time time) {
    uint128 winner = entry_of(time, index);
    std::size_t place = leaves_ + index;
    for (; place > 1; place /= 2) {
      entries_[place] = winner;
      const uint128 rival = entries_[place ^ 1U];
      winner = rival < winner ? rival : winner;
      if (entries_[place / 2] == winner) return;
    }
    entries_[place] = winner;
  }

 private:
  static uint128 entry_of(sim_time time, std::uint32_t index) {
    return static_cast<uint128>(time.count()) << 64U | index;
  }

  std::size_t leaves_;
  std::vector<uint128> entries_;
};

}  // namespace linkwave
