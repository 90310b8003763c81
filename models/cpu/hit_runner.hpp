// The processor's inner loop, over its node's own state: compute, hits in the first two caches, and
// writes into the buffer between them. It has no virtual call, event or allocation.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "models/core/clock_domain.hpp"
#include "models/parts/cache_lines.hpp"
#include "models/parts/write_queue.hpp"
#include "models/protocols/memory.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {

class hit_runner {
 public:
  struct progress {
    std::size_t operations;
    std::uint64_t reads;
    std::uint64_t writes;
    sim_time read_stall;
    sim_time write_stall;
    sim_time now;
  };

  /// Empty unless the path starts with a cache.
  static std::optional<hit_runner> over(const memory_path& path, clock_domain clock);

  /// Executes operations that start before `horizon`, up to the first that needs anything more.
  progress run(std::span<const operation> batch, sim_time now, sim_time horizon) const;

  sim_time longest_hit() const { return std::max({read_time_, second_read_time_, write_time_}); }

 private:
  bool fill_from_second(std::uint64_t line) const;
  bool write(const operation& next, tag_array::slot slot, sim_time now) const;

  cache_lines* first_ = nullptr;
  write_queue* writes_ = nullptr;
  cache_lines* second_ = nullptr;
  // What the processor sees of each kind of hit: whole cycles, and at least one.
  sim_time period_{};
  sim_time read_time_{};
  sim_time second_read_time_{};
  sim_time write_time_{};
};

}  // namespace linkwave
