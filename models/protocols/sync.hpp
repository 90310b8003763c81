// The synchronization protocol: a processor's locks and barriers, carried out by its node.
#pragma once

#include "models/protocols/operation.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct sync_protocol {
  static constexpr const char* name = "sync";

  /// The calls block, and take and return the processor's local time. Its writes are fenced first.
  struct forward : protocol_interface {
    /// Before the simulation starts, on every node, whether it has work or not.
    virtual void join(const job& work, std::uint32_t processor) = 0;

    virtual sim_time barrier(std::uint64_t number, sim_time now) = 0;
    virtual sim_time lock(std::uint64_t number, sim_time now) = 0;
    virtual sim_time unlock(std::uint64_t number, sim_time now) = 0;
  };

  using backward = no_calls;
};

}  // namespace linkwave
