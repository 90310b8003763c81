// The power protocol: a fault injector crashes a node, and starts it again.
#pragma once

#include "models/protocols/socket.hpp"

namespace linkwave {

struct power_protocol {
  static constexpr const char* name = "power";

  struct forward : protocol_interface {
    virtual void crash() = 0;
    virtual void restart() = 0;
  };

  struct backward : protocol_interface {
    /// The workload has ended, so no more faults are wanted.
    virtual void shut_down() = 0;
  };
};

}  // namespace linkwave
