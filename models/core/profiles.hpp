// What a statistic keeps beyond its total when a run is profiled. Both take constant memory.
#pragma once

#include <array>
#include <vector>

#include "models/core/units.hpp"

namespace linkwave {

/// Counts whole numbers: exactly below 256, and above that in buckets less than 1% wide.
class histogram {
 public:
  struct bucket {
    std::uint64_t from;
    std::uint64_t width;
    std::uint64_t count;
  };

  void add(std::uint64_t value);
  void pool(const histogram& other);

  /// Those that have samples, in ascending order.
  std::vector<bucket> buckets() const;

 private:
  std::vector<std::uint64_t> counts_;
};

/// Time in use, in equal slices that double in length whenever the run outgrows them.
class timeline {
 public:
  static constexpr std::size_t most_slices = 128;

  explicit timeline(sim_time origin = {}) : origin_(origin) {}

  /// Whatever lies before the origin is left out. Cold, to stay out of unprofiled runs' way.
  [[gnu::cold]] void add(sim_time start, sim_time end);

  /// The length of a slice once the timeline reaches `span` past its origin.
  static sim_time slice_for(sim_time span);

  /// The share in use of each slice of `span`, whose end may cut the last one short.
  std::vector<double> shares(sim_time span) const;

 private:
  void reach(sim_time span);

  sim_time origin_;
  sim_time slice_{1};
  std::array<sim_time, most_slices> used_{};
};

}  // namespace linkwave
