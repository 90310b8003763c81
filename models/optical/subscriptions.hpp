// Which stations care about which subjects. It spares the simulator a call to every station for
// every broadcast, and is not part of the machine.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace linkwave {

/// Every miss and update looks here at random, so the table is chained through one array, with an
/// entry for each 64 stations. A general hash map of lists misses the host's cache.
class subscriptions {
 public:
  void add(std::uint64_t subject, std::uint32_t station) {
    if (const std::uint32_t found = *link_to(subject, station); found != none) {
      entries_[found].members |= bit_of(station);
      return;
    }
    if (free_ == none) grow();
    const std::uint32_t place = std::exchange(free_, entries_[free_].next);
    entries_[place] = {subject, bit_of(station), station / group_size,
                       std::exchange(heads_[chain_of(subject)], place)};
  }

  void remove(std::uint64_t subject, std::uint32_t station) {
    std::uint32_t* link = link_to(subject, station);
    const std::uint32_t place = *link;
    if (place == none) return;
    entries_[place].members &= ~bit_of(station);
    if (entries_[place].members != 0) return;
    *link = std::exchange(entries_[place].next, std::exchange(free_, place));
  }

  /// `visit(station)` may end that station's subscription, and change no other.
  template <class Visit>
  void for_each(std::uint64_t subject, Visit visit) const {
    for (std::uint32_t at = heads_[chain_of(subject)]; at != none;) {
      const entry each = entries_[at];
      for (auto left = each.subject == subject ? each.members : 0; left != 0; left &= left - 1) {
        visit(each.group * group_size + static_cast<std::uint32_t>(std::countr_zero(left)));
      }
      at = each.next;
    }
  }

 private:
  static constexpr std::uint32_t none = 0xffffffff;
  static constexpr std::uint32_t group_size = 64;

  struct entry {
    std::uint64_t subject;
    std::uint64_t members;
    std::uint32_t group;
    std::uint32_t next;
  };

  static std::uint64_t bit_of(std::uint32_t station) {
    return std::uint64_t{1} << station % group_size;
  }

  /// Subjects are block addresses, whose low bits are zero. Neighboring blocks stay together.
  std::size_t chain_of(std::uint64_t subject) const {
    return (((subject >> 10U) * 0x9e3779b97f4a7c15U >> 32U) + (subject >> 6U)) &
           (heads_.size() - 1);
  }

  std::uint32_t* link_to(std::uint64_t subject, std::uint32_t station) {
    std::uint32_t* link = &heads_[chain_of(subject)];
    while (*link != none &&
           (entries_[*link].subject != subject || entries_[*link].group != station / group_size)) {
      link = &entries_[*link].next;
    }
    return link;
  }

  /// Every entry is in use when this is called.
  void grow() {
    const auto used = static_cast<std::uint32_t>(entries_.size());
    entries_.resize(used == 0 ? 1 : 2 * used);
    heads_.assign(2 * entries_.size(), none);
    for (std::uint32_t at = 0; at < entries_.size(); ++at) {
      entries_[at].next =
          std::exchange(at < used ? heads_[chain_of(entries_[at].subject)] : free_, at);
    }
  }

  std::vector<entry> entries_;
  std::vector<std::uint32_t> heads_{none};
  std::uint32_t free_ = none;
};

}  // namespace linkwave
