// The tags of a set-associative cache with any whole number of sets. It holds line numbers
// (address ÷ line size), and no data.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "models/core/policy_list.hpp"
#include "models/core/random_stream.hpp"

namespace linkwave {

/// `plru` is the i486's pseudo-LRU: a tree of bits over a power of two of ways.
enum class replacement : std::uint8_t { lru, fifo, random, lfu, plru };

/// A user's own. It is constructed from the numbers of sets and of ways, and a slot is set × ways +
/// way. An empty slot is filled without asking it.
class replacement_policy {
 public:
  virtual ~replacement_policy() = default;
  virtual void placed(std::size_t slot, std::uint64_t line) = 0;
  virtual void used(std::size_t slot) = 0;
  /// The way that goes, in a full set.
  virtual std::size_t victim(std::size_t set) = 0;
};

using replacement_list = policy_list<replacement, replacement_policy, std::size_t, std::size_t>;
replacement_list& replacement_policies();

class tag_array {
 public:
  /// A slot is set × ways + way.
  using slot = std::size_t;
  static constexpr slot absent = std::numeric_limits<slot>::max();

  tag_array(std::size_t sets, std::size_t ways, replacement policy, random_stream random);

  std::size_t ways() const { return ways_; }
  std::size_t slots() const { return lines_.size(); }

  slot first_slot_for(std::uint64_t line) const {
    return (sets_are_power_of_two_ ? line & (sets_ - 1) : line % sets_) * ways_;
  }

  slot find(std::uint64_t line) const {
    slot candidate = first_slot_for(line);
    const slot end = candidate + ways_;
    do {
      if (lines_[candidate] == line) return candidate;
    } while (++candidate != end);
    return absent;
  }

  /// A line of each set whose use would change nothing, usually the one that was used last. Most
  /// hits are to these, so an inner loop that keeps this in registers seldom searches a set.
  struct newest_lines {
    const std::uint64_t* by_set;
    std::uint64_t mask;

    bool has(std::uint64_t line) const { return by_set[line & mask] == line; }
  };

  newest_lines newest() const {
    if (!newest_.empty()) return {newest_.data(), sets_ - 1};
    return ways_ == 1 && sets_are_power_of_two_ ? newest_lines{lines_.data(), sets_ - 1}
                                                : newest_lines{&empty, 0};
  }

  /// Records a use, for the replacement policy.
  void touch(slot used) {
    if (ways_ == 1) return;
    note_as_newest(lines_[used]);
    if (policy_ == replacement::lru) {
      ranks_[used] = ++stamp_;
    } else if (policy_ == replacement::lfu) {
      ++ranks_[used];
    } else if (policy_ >= replacement::plru) {
      own_ ? own_->used(used) : point_away_from(used);
    }
  }

  /// Touches the line, if it is there.
  bool use(std::uint64_t line) {
    const slot found = find(line);
    if (found != absent) touch(found);
    return found != absent;
  }
  /// For a cache with several users: uses with equal stamps tie, and the lower slot goes first.
  void stamp_next_use(std::uint64_t stamp) { stamp_ = stamp; }

  bool is_taken(slot place) const { return lines_[place] != empty; }
  /// Of a slot that is taken.
  std::uint64_t line_in(slot place) const { return lines_[place]; }

  /// An empty slot of the line's set, or else the one that the policy gives up.
  slot victim_for(std::uint64_t line) {
    return ways_ == 1 ? first_slot_for(line) : victim_in_set(first_slot_for(line));
  }

  void place(slot into, std::uint64_t line) {
    lines_[into] = line;
    if (ways_ > 1 || own_) rank_as_new(into);
  }

  void remove(slot from) {
    const std::uint64_t line = std::exchange(lines_[from], empty);
    if (ways_ > 1) ranks_[from] = 0;
    if (!newest_.empty()) newest_[line & (sets_ - 1)] = empty;
  }

 private:
  static constexpr std::uint64_t empty = std::numeric_limits<std::uint64_t>::max();

  void note_as_newest(std::uint64_t line) {
    if (!newest_.empty()) newest_[line & (sets_ - 1)] = line;
  }
  slot victim_in_set(slot first);
  void rank_as_new(slot into);
  void point_away_from(slot used);

  std::size_t sets_;
  std::size_t ways_;
  replacement policy_;
  bool sets_are_power_of_two_;
  std::vector<std::uint64_t> lines_;
  std::vector<std::uint64_t> ranks_;   // the lowest goes first; zero for an empty slot
  std::vector<std::uint64_t> newest_;  // by set; none if the policy counts every use
  std::vector<std::uint8_t> tree_;     // by set, then node from 1: the half with the victim
  std::uint64_t stamp_ = 0;
  random_stream random_;
  std::unique_ptr<replacement_policy> own_;
};

}  // namespace linkwave
