// The packet of the reliable transport. Sequence numbers count segments.
#pragma once

#include <span>
#include <utility>

#include "models/protocols/datagram.hpp"
#include "models/protocols/transport.hpp"

namespace linkwave::cluster {

struct segment final : datagram {
  /// Not defaulted, so that making one does not clear it twice.
  segment() {}
  /// The memory of segments is kept for the next ones.
  static void* operator new(std::size_t size) {
    if (spare_ == nullptr) return ::operator new(size);
    return std::exchange(spare_, *static_cast<void**>(spare_));
  }
  static void operator delete(void* memory) {
    *static_cast<void**>(memory) = std::exchange(spare_, memory);
  }

  bool has_data = false;
  bool urgent = false;         ///< the sender can go no further without an acknowledgment
  std::uint64_t expected = 0;  ///< acknowledges all before it, of the other direction
  std::uint64_t sequence = 0;
  std::uint64_t oldest = 0;  ///< the sender will repeat nothing before this one
  sim_time posted{};
  /// Timestamps (RFC 7323). The echo is the peer's last one, plus the time for which it was held.
  sim_time sent{};
  sim_time echo{};
  sim_time sender_booted{};
  /// Its part of the message. The receiver reads no other bytes of it.
  std::uint64_t offset = 0;
  std::uint64_t length = 0;
  transport_message message;

  std::span<const std::byte> data() const {
    if (!message.data || offset >= message.data->size()) return {};
    return std::span(*message.data)
        .subspan(offset, std::min(length, message.data->size() - offset));
  }

 private:
  static inline void* spare_ = nullptr;  // a list, through each block's first word
};

}  // namespace linkwave::cluster
