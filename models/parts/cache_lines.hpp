// What a cache does by itself. The cache module and a processor that runs ahead share this code.
#pragma once

#include <cstdint>
#include <vector>

#include "models/core/statistics.hpp"
#include "models/parts/line_state.hpp"
#include "models/parts/tag_array.hpp"

namespace linkwave {

enum class write_policy : std::uint8_t { back, through };

struct cache_lines {
  tag_array tags;
  std::vector<line_state> states;  ///< meaningful for slots that hold a line
  unsigned line_shift;
  write_policy policy;
  bool allocates_on_write;
  sim_time tag_time;
  sim_time read_time;   ///< of a hit
  sim_time write_time;  ///< until the write is stored, or passed on
  counter reads;
  counter writes;
  counter read_misses;
  counter write_misses;
  mean_cycles read_miss_cycles;
  /// Whether a line can replace another with nobody told and nothing written back.
  bool fills_quietly = false;
  /// Whether other caches must give a line up before this one writes to it.
  bool needs_ownership = false;

  std::uint64_t line_of(std::uint64_t address) const { return address >> line_shift; }

  /// Has no effect on a miss.
  bool read_hit(std::uint64_t line) {
    if (!tags.use(line)) return false;
    ++reads;
    return true;
  }

  void count_read_miss(sim_time since_issue) {
    ++reads;
    ++read_misses;
    read_miss_cycles.record(since_issue);
  }

  bool can_keep_write(tag_array::slot slot) const {
    return slot != tag_array::absent && (!needs_ownership || states[slot] == line_state::exclusive);
  }

  /// Counts a write to the line that `find` found, or did not find.
  void write(tag_array::slot slot) {
    ++writes;
    if (slot == tag_array::absent) {
      ++write_misses;
      return;
    }
    tags.touch(slot);
    if (policy == write_policy::back && !needs_ownership) states[slot] = line_state::exclusive;
  }
};

}  // namespace linkwave
