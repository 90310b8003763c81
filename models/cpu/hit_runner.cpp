#include "models/cpu/hit_runner.hpp"

#include <algorithm>

namespace linkwave {
namespace {

/// Longer computations take the path that checks for the end of time.
constexpr std::uint64_t longest_quick_compute = 1U << 24U;

}  // namespace

std::optional<hit_runner> hit_runner::over(const memory_path& path, clock_domain clock) {
  const auto stage = [&](std::size_t i) { return i < path.size() ? path[i] : memory_stage{}; };
  const auto seen = [&](sim_time hit) { return std::max(clock.period(), clock.round_up(hit)); };
  cache_lines* first = stage(0).cache;
  if (first == nullptr) return std::nullopt;
  hit_runner runner;
  runner.first_ = first;
  runner.writes_ = stage(1).writes;
  runner.period_ = clock.period();
  runner.read_time_ = seen(first->read_time);
  runner.write_time_ = seen(first->write_time);
  cache_lines* second = stage(runner.writes_ == nullptr ? 1 : 2).cache;
  if (second != nullptr && first->fills_quietly && second->line_shift >= first->line_shift) {
    runner.second_ = second;
    runner.second_read_time_ = seen(first->tag_time + second->read_time);
  }
  return runner;
}

bool hit_runner::fill_from_second(std::uint64_t line) const {
  if (second_ == nullptr || !second_->read_hit(second_->line_of(line << first_->line_shift))) {
    return false;
  }
  first_->tags.place(first_->tags.victim_for(line), line);
  first_->count_read_miss(first_->tag_time + second_->read_time);
  return true;
}

[[gnu::always_inline]] inline bool hit_runner::write(const operation& next, tag_array::slot slot,
                                                     sim_time now) const {
  const bool hit = slot != tag_array::absent;
  if (first_->policy == write_policy::back) {
    if (!hit || first_->needs_ownership) return false;
  } else if ((!hit && first_->allocates_on_write) || writes_ == nullptr ||
             !writes_->accept_ahead(next.value, next.size, now + first_->tag_time)) {
    return false;
  }
  first_->write(slot);
  return true;
}

hit_runner::progress hit_runner::run(std::span<const operation> batch, sim_time now,
                                     sim_time horizon) const {
  const tag_array::newest_lines newest = first_->tags.newest();
  const unsigned shift = first_->line_shift;
  const sim_time read_time = read_time_;
  std::int64_t computes = 0;
  std::int64_t second_reads = 0;
  std::int64_t writes = 0;
  const operation* next = batch.data();
  const operation* const end = next + batch.size();
  const auto is_in_one_line = [&, line_bytes = std::uint64_t{1} << shift] {
    return (next->value ^ (next->value + next->size - 1)) < line_bytes;
  };
  for (; next != end && now < horizon; ++next) {
    const std::uint64_t line = next->value >> shift;
    if (is_read(next->kind) && is_in_one_line()) [[likely]] {
      if (newest.has(line) || first_->tags.use(line)) [[likely]] {
        now += read_time;
        continue;
      }
      if (!fill_from_second(line)) break;
      now += second_read_time_;
      ++second_reads;
    } else if (next->kind == operation_kind::compute && next->value <= longest_quick_compute) {
      now += period_ * static_cast<std::int64_t>(next->value);
      ++computes;
    } else if (next->kind == operation_kind::write && is_in_one_line() &&
               write(*next, first_->tags.find(line), now)) {
      now += write_time_;
      ++writes;
    } else {
      break;
    }
  }
  const std::int64_t reads = next - batch.data() - computes - second_reads - writes;
  first_->reads += static_cast<std::uint64_t>(reads);
  return {static_cast<std::size_t>(next - batch.data()),
          static_cast<std::uint64_t>(reads + second_reads),
          static_cast<std::uint64_t>(writes),
          (read_time_ - period_) * reads + (second_read_time_ - period_) * second_reads,
          (write_time_ - period_) * writes,
          now};
}

}  // namespace linkwave
