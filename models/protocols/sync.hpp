// The synchronization protocol: a processor's locks, barriers and semaphores, carried out by its
// node.
#pragma once

#include "models/protocols/operation.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct sync_protocol {
  static constexpr const char* name = "sync";

  /// A call blocks, and takes and returns the processor's local time. Its writes are fenced first.
  struct forward : protocol_interface {
    /// Before the simulation starts, on every node, whether it has work or not.
    virtual void join(const job& work, std::uint32_t processor) = 0;

    /// `kind` is a barrier, lock, unlock, post or wait.
    virtual sim_time take_part(operation_kind kind, std::uint64_t number, sim_time now) = 0;
  };

  using backward = no_calls;
};

}  // namespace linkwave
