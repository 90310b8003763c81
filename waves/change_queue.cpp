#include "waves/change_queue.hpp"

#include <bit>
#include <utility>

namespace linkwave {
namespace {

constexpr std::uint32_t crowded_bucket = 32;

void insertion_sort(std::span<probe_change> entries) {
  for (std::size_t next = 1; next < entries.size(); ++next) {
    if (entries[next - 1].time <= entries[next].time) continue;
    const probe_change early = entries[next];
    std::size_t place = next;
    for (; place > 0 && entries[place - 1].time > early.time; --place) {
      entries[place] = entries[place - 1];
    }
    entries[place] = early;
  }
}

}  // namespace

// A sort that only compares would mispredict a branch at every step. After the buckets, no entry is
// far from its place.
std::span<const probe_change> change_queue::take_before(sim_time limit) {
  if (limit <= first_) return {};
  const std::span<probe_change> taken = spread_over_buckets(limit);
  insertion_sort(taken);
  const std::span<probe_change> later = std::span(sorted_).first(size()).subspan(taken.size());
  waiting_.assign(later.begin(), later.end());
  first_ = limit;
  return taken;
}

/// The buckets are equal spans of time, and a last one holds what is not before the limit.
std::span<probe_change> change_queue::spread_over_buckets(sim_time limit) {
  const auto since_first = [first = first_](sim_time time) {
    return static_cast<std::uint64_t>((time - first).count());
  };
  const int shift = std::bit_width(since_first(limit) / (2 * size() + 1));
  const std::size_t last = (since_first(limit) >> shift) + 1;
  const auto bucket_of = [=](const probe_change& each) {
    return each.time < limit ? since_first(each.time) >> shift : last;
  };
  places_.assign(last + 1, 0);
  for (const probe_change& each : waiting_) ++places_[bucket_of(each)];

  sorted_.resize(std::max(sorted_.size(), size()));
  const std::span<probe_change> all = sorted_;
  std::vector<std::span<probe_change>> crowded;
  std::uint32_t offset = 0;
  for (std::uint32_t& count : std::span(places_).first(last)) {
    if (count > crowded_bucket) crowded.push_back(all.subspan(offset, count));
    offset += std::exchange(count, offset);
  }
  places_[last] = offset;
  for (const probe_change& each : waiting_) all[places_[bucket_of(each)]++] = each;

  for (const std::span<probe_change> bucket : crowded) {
    if (std::ranges::is_sorted(bucket, {}, &probe_change::time)) continue;
    std::ranges::stable_sort(bucket, {}, &probe_change::time);
  }
  return all.first(offset);
}

}  // namespace linkwave
