// Which stations care about which subjects. It spares the simulator a call to every station for
// every broadcast, and is not part of the machine.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace linkwave {

/// Every update looks here at random, so the table is chained through one array, at 24 bytes a
/// subscription. A general hash map of lists takes five times that, and misses the host's cache.
class subscriptions {
 public:
  void add(std::uint64_t subject, std::uint32_t station) {
    if (*link_to(subject, station) != none) return;
    if (free_ == none) grow();
    const std::uint32_t place = std::exchange(free_, entries_[free_].next);
    entries_[place] = {subject, station, std::exchange(heads_[chain_of(subject)], place)};
  }

  void remove(std::uint64_t subject, std::uint32_t station) {
    std::uint32_t* link = link_to(subject, station);
    const std::uint32_t place = *link;
    if (place == none) return;
    *link = std::exchange(entries_[place].next, std::exchange(free_, place));
  }

  /// `visit(station)` may end that station's subscription, and change no other.
  template <class Visit>
  void for_each(std::uint64_t subject, Visit visit) const {
    for (std::uint32_t at = heads_[chain_of(subject)]; at != none;) {
      const entry each = entries_[at];
      if (each.subject == subject) visit(each.station);
      at = each.next;
    }
  }

 private:
  static constexpr std::uint32_t none = 0xffffffff;

  struct entry {
    std::uint64_t subject;
    std::uint32_t station;
    std::uint32_t next;
  };

  /// Subjects are block addresses, whose low bits are zero.
  std::size_t chain_of(std::uint64_t subject) const {
    return ((subject * 0x9e3779b97f4a7c15U) >> 32U) & (heads_.size() - 1);
  }

  std::uint32_t* link_to(std::uint64_t subject, std::uint32_t station) {
    std::uint32_t* link = &heads_[chain_of(subject)];
    while (*link != none &&
           (entries_[*link].subject != subject || entries_[*link].station != station)) {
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
