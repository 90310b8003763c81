// The tags of a set-associative cache with any whole number of sets. It holds line numbers
// (address ÷ line size), and no data.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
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

  /// An array with a power of two of sets, direct-mapped or LRU, in a form that an inner loop can
  /// keep in registers. It searches a set without a branch.
  template <std::size_t Ways>
  struct plain_view {
    const std::uint64_t* lines;
    std::uint64_t mask;
    std::uint64_t* ranks;
    std::uint64_t* stamp;

    slot find(std::uint64_t line) const {
      const slot first = (line & mask) * Ways;
      slot found = absent;
#pragma GCC unroll 8
      for (slot way = 0; way < Ways; ++way)
        found = lines[first + way] == line ? first + way : found;
      return found;
    }

    bool use(std::uint64_t line) const {
      if constexpr (Ways == 1) return lines[line & mask] == line;
      const slot found = find(line);
      if (found != absent) ranks[found] = ++*stamp;
      return found != absent;
    }
  };

  /// The `Ways` of its plain view, or 0 if it has none.
  std::size_t plain_ways() const {
    return sets_are_power_of_two_ && (ways_ == 1 || policy_ == replacement::lru) ? ways_ : 0;
  }

  template <std::size_t Ways>
  plain_view<Ways> plain() {
    return {lines_.data(), sets_ - 1, ranks_.data(), &stamp_};
  }

  /// Records a use, for the replacement policy.
  void touch(slot used) {
    if (!ranks_uses_) return;
    if (policy_ >= replacement::plru) return own_ ? own_->used(used) : point_away_from(used);
    ranks_[used] = policy_ == replacement::lru ? ++stamp_ : ranks_[used] + 1;
  }

  /// Touches the line, if it is there.
  bool use(std::uint64_t line) {
    const slot found = find(line);
    if (found != absent) touch(found);
    return found != absent;
  }
  /// For a cache with several users: uses with equal stamps tie, and the lower slot goes first.
  void stamp_next_use(std::uint64_t stamp) { stamp_ = stamp; }

  std::optional<std::uint64_t> line_in(slot place) const {
    return lines_[place] == empty ? std::nullopt : std::optional(lines_[place]);
  }

  /// An empty slot of the line's set, or else the one that the policy gives up.
  slot victim_for(std::uint64_t line) {
    return ways_ == 1 ? first_slot_for(line) : victim_in_set(first_slot_for(line));
  }

  void place(slot into, std::uint64_t line) {
    lines_[into] = line;
    if (ways_ > 1 || own_) rank_as_new(into);
  }

  void remove(slot from) {
    lines_[from] = empty;
    if (ways_ > 1) ranks_[from] = 0;
  }

 private:
  static constexpr std::uint64_t empty = std::numeric_limits<std::uint64_t>::max();

  slot victim_in_set(slot first);
  void rank_as_new(slot into);
  void point_away_from(slot used);

  std::size_t sets_;
  std::size_t ways_;
  replacement policy_;
  bool sets_are_power_of_two_;
  bool ranks_uses_;
  std::vector<std::uint64_t> lines_;
  std::vector<std::uint64_t> ranks_;  // the lowest goes first; zero for an empty slot
  std::vector<std::uint8_t> tree_;    // by set, then node from 1: the half with the victim
  std::uint64_t stamp_ = 0;
  random_stream random_;
  std::unique_ptr<replacement_policy> own_;
};

}  // namespace linkwave
