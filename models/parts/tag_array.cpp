#include "models/parts/tag_array.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace linkwave {

tag_array::tag_array(std::size_t sets, std::size_t ways, replacement policy, random_stream random)
    : sets_(sets),
      ways_(ways),
      policy_(policy),
      sets_are_power_of_two_(std::has_single_bit(sets)),
      ranks_uses_(ways > 1 && (policy == replacement::lru || policy == replacement::lfu)),
      lines_(sets * ways, empty),
      ranks_(ways > 1 ? sets * ways : 0),
      random_(random) {}

tag_array::slot tag_array::victim_for(std::uint64_t line) {
  const slot first = first_slot_for(line);
  if (ways_ == 1) return first;
  const auto ranks = std::span(ranks_).subspan(first, ways_);
  const auto lowest = std::ranges::min_element(ranks);
  if (policy_ == replacement::random && *lowest != 0) return first + random_.below(ways_);
  return first + static_cast<slot>(lowest - ranks.begin());
}

void tag_array::place(slot into, std::uint64_t line) {
  lines_[into] = line;
  if (ways_ > 1) ranks_[into] = policy_ == replacement::lfu ? 1 : ++stamp_;
}

void tag_array::remove(slot from) {
  lines_[from] = empty;
  if (ways_ > 1) ranks_[from] = 0;
}

}  // namespace linkwave
