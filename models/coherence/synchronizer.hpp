// Locks, semaphores and barriers as messages. Number n is kept by node n mod nodes.
// Source: Carrera Erazo (1999), section 4.2.1, which names the channels but gives no algorithm.
#pragma once

#include "models/coherence/home_memory.hpp"
#include "models/coherence/messages.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/parts/sync_table.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {

class synchronizer {
 public:
  /// `setup` is the time to hand a message to the interface.
  synchronizer(const home_memory& memory, std::uint32_t node, std::uint32_t nodes, sim_time setup)
      : memory_(memory), node_(node), nodes_(nodes), setup_(setup) {}

  void join(const job& work, node_network& network) {
    job_ = &work;
    network_ = &network;
  }

  /// Returns when the processor may go on.
  sim_time take_part(operation_kind kind, std::uint64_t number, sim_time now);
  void receive(const frame& message, sim_time arrival);

  std::vector<std::string> waits() const;

 private:
  /// Returns the node that the message lets go on.
  std::optional<std::uint32_t> decide(const frame& message);

  const home_memory& memory_;
  std::uint32_t node_;
  std::uint32_t nodes_;
  sim_time setup_;
  const job* job_ = nullptr;
  node_network* network_ = nullptr;
  sync_table table_;
  wakeup admitted_;
};

}  // namespace linkwave
