// The trunk protocol: from one end of a wide-area link to the host or router there.
#pragma once

#include "models/protocols/active_node.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave::active {

struct trunk_protocol {
  static constexpr const char* name = "trunk";

  struct forward : protocol_interface {
    virtual address self() const = 0;
    /// The packet's last bit is in, at the kernel's time.
    virtual void arrive(packet&& message) = 0;
  };

  struct backward : protocol_interface {
    virtual address far_end() const = 0;
    virtual sim_time flight() const = 0;
    /// `ready` never falls from one call to the next.
    virtual void send(packet&& message, sim_time ready) = 0;
  };
};

}  // namespace linkwave::active
