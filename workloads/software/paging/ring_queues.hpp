// The pages that wait on the ring for one disk, in a queue for each channel. A channel is drained
// in order until it is empty, which keeps a node's consecutive pages together, and then the fullest
// one follows. Source: Carrera Erazo (1999), section 6.1.2.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <vector>

namespace linkwave::paging {

template <class Notice>
class ring_queues {
 public:
  explicit ring_queues(std::size_t channels = 0) : queues_(channels) {}

  void add(std::size_t channel, const Notice& notice) { queues_[channel].push_back(notice); }

  template <class Predicate>
  void remove_if(std::size_t channel, Predicate is_gone) {
    std::erase_if(queues_[channel], is_gone);
  }

  /// Of equally full channels, the lowest is chosen.
  std::optional<Notice> take() {
    if (current_ == nullptr || current_->empty()) {
      current_ = &*std::ranges::max_element(queues_, {}, [](auto& each) { return each.size(); });
    }
    if (current_->empty()) return std::nullopt;
    Notice next = std::move(current_->front());
    current_->pop_front();
    if (current_->empty()) current_ = nullptr;
    return next;
  }

 private:
  std::vector<std::deque<Notice>> queues_;
  std::deque<Notice>* current_ = nullptr;
};

}  // namespace linkwave::paging
