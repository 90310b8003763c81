// The Ethernet protocol: a cable between an interface and a segment or a switch. The medium has the
// rate, and sees every station, so it also holds each one's queue and medium access.
// Source of the constants: IEEE 802.3, clause 4.
#pragma once

#include "models/protocols/datagram.hpp"

namespace linkwave::ethernet {

inline constexpr std::uint32_t header_bytes = 18;  ///< addresses, type and check sequence
inline constexpr std::uint32_t shortest_frame = 64;
inline constexpr std::uint32_t preamble_bits = 64;
inline constexpr std::uint32_t gap_bits = 96;

struct frame {
  datagram_ptr payload;
  std::uint32_t bytes = 0;  ///< with header and padding

  std::uint64_t bits_on_wire() const { return preamble_bits + std::uint64_t{8} * bytes; }
};

struct cable_protocol {
  static constexpr const char* name = "ethernet";

  /// The calls mean what they do in the datagram protocol.
  struct forward : protocol_interface {
    virtual void attach(std::uint32_t address) = 0;
    virtual void send(frame&& outgoing) = 0;
    virtual void flush() = 0;
  };

  struct backward : protocol_interface {
    virtual void receive(frame&& incoming) = 0;
  };
};

}  // namespace linkwave::ethernet
