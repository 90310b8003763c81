// The transport protocol: a node hands over whole messages. Those between two nodes arrive in order
// and at most once, and all arrive unless a node stops or the sender is told otherwise.
#pragma once

#include "models/protocols/socket.hpp"
#include "models/protocols/transport_message.hpp"

namespace linkwave {

struct transport_protocol {
  static constexpr const char* name = "transport";

  struct forward : protocol_interface {
    /// At the end of elaboration.
    virtual void attach(std::uint32_t address) = 0;
    /// To another node. It may call `departed` before it returns.
    virtual void send(transport_message&& message) = 0;
    /// When anything last came from the peer, even an acknowledgment.
    virtual sim_time last_heard(std::uint32_t peer) = 0;
    /// When a part of a long message last came, which shows that the node is not just polling.
    virtual sim_time last_streamed() const = 0;
    /// While off it takes nothing, has no events, and forgets every message.
    virtual void set_power(bool on) = 0;
  };

  /// From the first three the node may send, and runs no program.
  struct backward : protocol_interface {
    virtual void arrived(transport_message&& message) = 0;
    /// The last of the message has been handed to the network.
    virtual void departed(const transport_message& message) = 0;
    /// The peer does not answer, and the messages for it have been dropped.
    virtual void unreachable(std::uint32_t peer) = 0;
    /// Follows any of those that did not come from within `send`. The node may now act on them.
    virtual void interrupt() = 0;
  };
};

}  // namespace linkwave
