#include "models/cpu/hit_runner.hpp"

#include <algorithm>

namespace linkwave {
namespace {

/// Longer computations take the path that checks for the end of time.
constexpr std::uint64_t longest_quick_compute = 1U << 24U;

}  // namespace

hit_runner::hit_runner(cache_lines& cache, write_queue* writes, clock_domain clock)
    : cache_(cache),
      writes_(writes),
      period_(clock.period()),
      read_time_(std::max(period_, clock.round_up(cache.read_time))),
      write_time_(std::max(period_, clock.round_up(cache.write_time))) {}

inline bool hit_runner::write(const operation& next) {
  const tag_array::slot slot = cache_.tags.find(cache_.line_of(next.value));
  const bool hit = slot != tag_array::absent;
  if (cache_.policy == write_policy::back) {
    if (!hit) return false;
  } else if ((!hit && cache_.allocates_on_write) || writes_ == nullptr ||
             !writes_->merge_into_open(next.value, next.size)) {
    return false;
  }
  cache_.write(slot);
  return true;
}

hit_runner::progress hit_runner::run(std::span<const operation> batch, sim_time now,
                                     sim_time horizon) {
  std::uint64_t reads = 0;
  std::uint64_t writes = 0;
  auto next = batch.begin();
  for (; next != batch.end() && now < horizon; ++next) {
    if (next->kind == operation_kind::read || next->kind == operation_kind::fetch) {
      if (!cache_.within_one_line(next->value, next->size) ||
          !cache_.read_hit(cache_.line_of(next->value))) {
        break;
      }
      now += read_time_;
      ++reads;
    } else if (next->kind == operation_kind::compute && next->value <= longest_quick_compute) {
      now += period_ * static_cast<std::int64_t>(next->value);
    } else if (next->kind == operation_kind::write &&
               cache_.within_one_line(next->value, next->size) && write(*next)) {
      now += write_time_;
      ++writes;
    } else {
      break;
    }
  }
  return {static_cast<std::size_t>(next - batch.begin()), reads, writes, now};
}

}  // namespace linkwave
