// Things in flight, each known by a small number. Places are used again, with their last contents.
#pragma once

#include <cstdint>
#include <vector>

namespace linkwave {

template <class Element>
class ticket_pool {
 public:
  /// What `take` will return.
  std::uint32_t next_ticket() const {
    return free_.empty() ? static_cast<std::uint32_t>(places_.size()) : free_.back();
  }

  /// It may move the other elements.
  std::uint32_t take() {
    const std::uint32_t ticket = next_ticket();
    free_.empty() ? grow() : free_.pop_back();
    return ticket;
  }

  void give_back(std::uint32_t ticket) { free_.push_back(ticket); }

  Element& operator[](std::uint32_t ticket) { return places_[ticket]; }
  const Element& operator[](std::uint32_t ticket) const { return places_[ticket]; }

 private:
  [[gnu::noinline]] void grow() { places_.emplace_back(); }

  std::vector<Element> places_;
  std::vector<std::uint32_t> free_;
};

}  // namespace linkwave
