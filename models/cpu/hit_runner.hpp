// The processor's inner loop: compute and first-level hits, with no call, event or allocation.
#pragma once

#include <span>

#include "models/core/clock_domain.hpp"
#include "models/parts/cache_lines.hpp"
#include "models/parts/write_queue.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {

class hit_runner {
 public:
  struct progress {
    std::size_t operations;
    std::uint64_t reads;
    std::uint64_t writes;
    sim_time now;
  };

  /// `writes` is the buffer right below the cache, if there is one.
  hit_runner(cache_lines& cache, write_queue* writes, clock_domain clock);

  /// Executes operations that start before `horizon`, up to the first that needs anything more.
  progress run(std::span<const operation> batch, sim_time now, sim_time horizon);

  /// What a hit takes, in whole cycles and at least one.
  sim_time read_time() const { return read_time_; }
  sim_time write_time() const { return write_time_; }

 private:
  bool write(const operation& next);

  cache_lines& cache_;
  write_queue* writes_;
  sim_time period_;
  sim_time read_time_;
  sim_time write_time_;
};

}  // namespace linkwave
