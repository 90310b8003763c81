// A fully associative TLB that replaces its least recently used entry.
#pragma once

#include <array>

#include "workloads/software/paging/frame_list.hpp"

namespace linkwave::paging {

class tlb {
 public:
  explicit tlb(std::size_t size) : entries_(size) {}

  /// Null on a miss.
  page_frame* use(std::uint64_t page) {
    entry* found = &entries_[hint_for(page)];
    if (found->page != page) [[unlikely]] {
      found = search(page);
      if (found == nullptr) return nullptr;
    }
    found->used = ++uses_;
    return found->frame;
  }

  void insert(page_frame& frame) {
    *std::ranges::min_element(entries_, {}, &entry::used) = {frame.page, &frame, ++uses_};
  }

  void remove(std::uint64_t page) {
    if (entry* found = search(page)) *found = {};
  }

 private:
  struct entry {
    std::uint64_t page = no_page;
    page_frame* frame = nullptr;
    std::uint64_t used = 0;
  };

  std::uint16_t& hint_for(std::uint64_t page) { return hints_[page % hints_.size()]; }

  entry* search(std::uint64_t page) {
    const auto found = std::ranges::find(entries_, page, &entry::page);
    if (found == entries_.end()) return nullptr;
    hint_for(page) = static_cast<std::uint16_t>(found - entries_.begin());
    return &*found;
  }

  std::vector<entry> entries_;
  std::array<std::uint16_t, 1024> hints_{};  // where a page was last found, which saves a search
  std::uint64_t uses_ = 0;
};

}  // namespace linkwave::paging
