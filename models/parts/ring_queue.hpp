// A first-in, first-out queue in one block of memory, which is small while the queue is short.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace linkwave {

template <class Element>
class ring_queue {
 public:
  bool empty() const { return size_ == 0; }
  std::uint32_t size() const { return size_; }
  Element& operator[](std::uint32_t index) { return slots_[(head_ + index) & mask_]; }
  const Element& operator[](std::uint32_t index) const { return slots_[(head_ + index) & mask_]; }
  Element& front() { return slots_[head_]; }
  Element& back() { return (*this)[size_ - 1]; }

  /// Returns the new element, for the caller to fill in.
  Element& push_back() {
    if (size_ == slots_.size()) [[unlikely]] {
      grow();
    }
    return (*this)[size_++];
  }

  /// Behind the elements that are not greater. It is quick for one that belongs near the back.
  template <class Key = std::identity>
  void insert_in_order(Element added, Key key = {}) {
    std::uint32_t place = size_;
    for (push_back(); place > 0 && std::invoke(key, added) < std::invoke(key, (*this)[place - 1]);
         --place) {
      (*this)[place] = std::move((*this)[place - 1]);
    }
    (*this)[place] = std::move(added);
  }

  Element pop_front() {
    --size_;
    return std::move(slots_[std::exchange(head_, (head_ + 1) & mask_)]);
  }

  /// Keeps the order of the others.
  template <class Predicate>
  void erase_if(Predicate unwanted) {
    for (std::uint32_t left = size_; left > 0; --left) {
      Element each = pop_front();
      if (!unwanted(each)) push_back() = std::move(each);
    }
  }

 private:
  [[gnu::noinline]] void grow() {
    std::rotate(slots_.begin(), slots_.begin() + head_, slots_.end());
    slots_.resize(std::max<std::size_t>(2, 2 * slots_.size()));
    head_ = 0;
    mask_ = static_cast<std::uint32_t>(slots_.size() - 1);
  }

  std::vector<Element> slots_;
  std::uint32_t head_ = 0;
  std::uint32_t size_ = 0;
  std::uint32_t mask_ = 0;
};

}  // namespace linkwave
