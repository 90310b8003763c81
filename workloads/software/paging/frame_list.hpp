// A node's page frames: the free ones, and the order in which the others were last used.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <queue>
#include <vector>

namespace linkwave::paging {

inline constexpr std::uint64_t no_page = ~std::uint64_t{0};

struct page_frame {
  std::uint64_t address = 0;  ///< physical
  std::uint64_t page = no_page;
  /// Any processor that refers to the page sets these two.
  std::int64_t used = 0;
  bool dirty = false;
};

/// A frame goes from free to taken, to replaceable, to chosen, and back to free.
class frame_list {
 public:
  frame_list(std::uint64_t first_address, std::uint64_t count, std::uint64_t page_bytes)
      : first_address_(first_address), count_(count), page_bytes_(page_bytes) {}

  std::uint64_t free() const { return count_ - frames_.size() + freed_.size(); }
  /// The free frames, and those that will be once their pages have left.
  std::uint64_t spare() const { return free() + chosen_; }

  bool holds(std::uint64_t page) const {
    return std::ranges::contains(frames_, page, &page_frame::page);
  }

  /// The frame that has been free for longest.
  page_frame& take() {
    if (frames_.size() < count_) {
      return frames_.emplace_back(page_frame{first_address_ + frames_.size() * page_bytes_});
    }
    page_frame& frame = *freed_.front();
    freed_.pop_front();
    return frame;
  }

  void make_replaceable(page_frame& frame) { by_use_.emplace(frame.used, frame.address); }

  /// The least recently used of the replaceable frames.
  page_frame& choose() {
    for (;;) {
      const auto [used, address] = by_use_.top();
      by_use_.pop();
      page_frame& frame = frames_[(address - first_address_) / page_bytes_];
      if (frame.used <= used) {
        ++chosen_;
        return frame;
      }
      make_replaceable(frame);
    }
  }

  /// Undoes `choose`.
  void reprieve(page_frame& frame) {
    make_replaceable(frame);
    --chosen_;
  }

  void release(page_frame& frame) {
    frame = {frame.address};
    freed_.push_back(&frame);
    --chosen_;
  }

 private:
  /// A use and an address. A reference only stamps its frame, so these are brought up to date as
  /// they come to the top.
  using ranking = std::pair<std::int64_t, std::uint64_t>;

  std::uint64_t first_address_;
  std::uint64_t count_;
  std::uint64_t page_bytes_;
  std::uint64_t chosen_ = 0;
  std::deque<page_frame> frames_;  // made as they are first needed
  std::deque<page_frame*> freed_;
  std::priority_queue<ranking, std::vector<ranking>, std::greater<>> by_use_;
};

}  // namespace linkwave::paging
