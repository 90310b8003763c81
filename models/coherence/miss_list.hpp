// The misses that a network interface has open. There are few, so it searches them in turn.
#pragma once

#include <fmt/core.h>

#include <memory>
#include <span>
#include <vector>

#include "models/coherence/early_wakeup.hpp"

namespace linkwave {

struct open_miss {
  std::uint64_t block = 0;
  std::uint32_t home = 0;
  std::uint32_t serial = 0;  ///< which its messages carry
  early_wakeup answer;
};

template <std::derived_from<open_miss> Miss>
class miss_list {
 public:
  /// Entries are reused, so the fields that `Miss` adds keep their last values.
  Miss& open(std::uint64_t block, std::uint32_t home) {
    if (count_ == entries_.size()) entries_.push_back(std::make_unique<Miss>());
    Miss& made = *entries_[count_++];
    made.block = block;
    made.home = home;
    made.serial = ++serial_;
    return made;
  }

  void close(const Miss& done) {
    auto place = entries_.begin();
    while (place->get() != &done) ++place;
    std::swap(*place, entries_[--count_]);
  }

  std::span<const std::unique_ptr<Miss>> all() const { return {entries_.data(), count_}; }

  Miss* for_block(std::uint64_t block) const { return find(&Miss::block, block); }
  Miss* with_serial(std::uint32_t serial) const { return find(&Miss::serial, serial); }

  void list_waits(std::vector<std::string>& work) const {
    for (const auto& each : all()) {
      work.push_back(fmt::format("waits for block {:#x} from node {}", each->block, each->home));
    }
  }

 private:
  template <class Key>
  Miss* find(Key open_miss::* field, Key key) const {
    for (const auto& each : all()) {
      if ((*each).*field == key) return each.get();
    }
    return nullptr;
  }

  std::vector<std::unique_ptr<Miss>> entries_;  // the open ones come first
  std::size_t count_ = 0;
  std::uint32_t serial_ = 0;
};

}  // namespace linkwave
