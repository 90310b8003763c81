#include "models/core/profiles.hpp"

#include <algorithm>
#include <bit>

namespace linkwave {
namespace {

constexpr std::uint64_t buckets_per_octave = 128;

}  // namespace

void histogram::add(std::uint64_t value) {
  const std::uint64_t dropped_bits = std::bit_width(value / (2 * buckets_per_octave));
  const std::size_t index = dropped_bits * buckets_per_octave + (value >> dropped_bits);
  if (index >= counts_.size()) counts_.resize(index + 1);
  ++counts_[index];
}

void histogram::pool(const histogram& other) {
  counts_.resize(std::max(counts_.size(), other.counts_.size()));
  for (std::size_t i = 0; i < other.counts_.size(); ++i) counts_[i] += other.counts_[i];
}

std::vector<histogram::bucket> histogram::buckets() const {
  std::vector<bucket> filled;
  for (std::uint64_t index = 0; index < counts_.size(); ++index) {
    if (counts_[index] == 0) continue;
    const std::uint64_t dropped_bits = std::max<std::uint64_t>(index / buckets_per_octave, 1) - 1;
    filled.push_back({(index - dropped_bits * buckets_per_octave) << dropped_bits,
                      std::uint64_t{1} << dropped_bits, counts_[index]});
  }
  return filled;
}

sim_time timeline::slice_for(sim_time span) {
  const auto ticks = static_cast<std::uint64_t>(span.count());
  return sim_time{std::bit_ceil(divide_up<std::uint64_t>(ticks, most_slices))};
}

void timeline::reach(sim_time span) {
  for (const sim_time wanted = slice_for(span); slice_ < wanted; slice_ *= 2) {
    for (std::size_t i = 0; i < most_slices; ++i) {
      used_[i] = i < most_slices / 2 ? used_[2 * i] + used_[2 * i + 1] : sim_time::zero();
    }
  }
}

void timeline::add(sim_time start, sim_time end) {
  start = std::max(start, origin_) - origin_;
  end -= origin_;
  if (end <= start) return;
  reach(end);
  for (std::int64_t index = start / slice_; start < end; ++index) {
    const sim_time part = std::min(end - start, slice_ - (start - slice_ * index));
    used_[index] += part;
    start += part;
  }
}

std::vector<double> timeline::shares(sim_time span) const {
  timeline whole = *this;
  whole.reach(span);
  // Work that was booked past the end of a run that did not finish may have made slices longer.
  const sim_time slice = slice_for(span);
  std::vector<double> result;
  for (sim_time start{}; start < span; start += slice) {
    const sim_time length = whole.slice_ > slice ? whole.slice_ : std::min(slice, span - start);
    result.push_back(static_cast<double>(whole.used_[start / whole.slice_].count()) /
                     static_cast<double>(length.count()));
  }
  return result;
}

}  // namespace linkwave
