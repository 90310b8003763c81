#include "models/parts/tag_array.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace linkwave {
namespace {

bool ignores_repeats(replacement policy) {
  return policy != replacement::lfu && policy <= replacement::plru;
}

}  // namespace

replacement_list& replacement_policies() {
  static replacement_list all({"lru", "fifo", "random", "lfu", "plru"});
  return all;
}

tag_array::tag_array(std::size_t sets, std::size_t ways, replacement policy, random_stream random)
    : sets_(sets),
      ways_(ways),
      policy_(policy),
      sets_are_power_of_two_(std::has_single_bit(sets)),
      lines_(sets * ways, empty),
      ranks_(ways > 1 ? sets * ways : 0),
      newest_(ways > 1 && sets_are_power_of_two_ && ignores_repeats(policy) ? sets : 0, empty),
      tree_(policy == replacement::plru ? sets * ways : 0),
      random_(random),
      own_(replacement_policies().make_own(policy, sets, ways)) {}

tag_array::slot tag_array::victim_in_set(slot first) {
  const auto ranks = std::span(ranks_).subspan(first, ways_);
  const auto lowest = std::ranges::min_element(ranks);
  if (own_ && *lowest != 0) {
    const std::size_t way = own_->victim(first / ways_);
    if (way >= ways_)
      throw std::out_of_range("a replacement policy chose a way that does not exist");
    return first + way;
  }
  if (policy_ == replacement::random && *lowest != 0) return first + random_.below(ways_);
  if (policy_ == replacement::plru && *lowest != 0) {
    std::size_t node = 1;
    while (node < ways_) node = 2 * node + tree_[first + node];
    return first + node - ways_;
  }
  return first + static_cast<slot>(lowest - ranks.begin());
}

void tag_array::rank_as_new(slot into) {
  note_as_newest(lines_[into]);
  if (ways_ > 1) ranks_[into] = policy_ == replacement::lfu ? 1 : ++stamp_;
  if (policy_ == replacement::plru) point_away_from(into);
  if (own_) own_->placed(into, lines_[into]);
}

void tag_array::point_away_from(slot used) {
  const slot first = used & ~(ways_ - 1);
  for (std::size_t node = ways_ + used - first; node > 1; node /= 2) {
    tree_[first + node / 2] = node % 2 == 0 ? 1 : 0;
  }
}

}  // namespace linkwave
