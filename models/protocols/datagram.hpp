// The datagram protocol: a transport hands packets to any network that moves them between numbered
// stations. The network may lose them, and never reorders those between two stations.
#pragma once

#include <memory>

#include "models/protocols/socket.hpp"

namespace linkwave {

/// What a network sees of a packet. A transport derives its own from it.
struct datagram {
  virtual ~datagram() = default;

  std::uint32_t source = 0;
  std::uint32_t destination = 0;
  std::uint32_t bytes = 0;  ///< with the transport's header, and without the network's
  bool damaged = false;     ///< it takes its time on the wire, and fails its checksum
};

using datagram_ptr = std::unique_ptr<datagram>;

/// A packet is passed by reference, so that a layer that only hands it on leaves no stack frame.
struct datagram_protocol {
  static constexpr const char* name = "datagram";

  struct forward : protocol_interface {
    /// At the end of elaboration. Returns the most bytes that a datagram may have.
    virtual std::uint32_t attach(std::uint32_t address) = 0;
    /// Queues the packet, and calls nothing back before it returns.
    virtual void send(datagram_ptr&& packet) = 0;
    /// The station has stopped, so what it has not yet sent or received is lost.
    virtual void flush() = 0;
  };

  struct backward : protocol_interface {
    virtual void receive(datagram_ptr&& packet) = 0;
  };
};

}  // namespace linkwave
