// Locks and barriers as traffic on the star. Number n is kept by node n mod nodes. Requests,
// unlocks, arrivals and a barrier's release are broadcast, and a lock is granted as an update is
// acknowledged. Source: Carrera Erazo (1999), section 4.2.1, which names the channels but gives no
// algorithm.
#pragma once

#include "models/coherence/home_memory.hpp"
#include "models/coherence/update_channels.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/parts/sync_table.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {

class star_synchronizer {
 public:
  /// `setup` is the time to hand a message to the interface.
  star_synchronizer(update_channels& channels, const home_memory& memory, std::uint32_t node,
                    std::uint32_t nodes, sim_time setup)
      : channels_(channels), memory_(memory), node_(node), nodes_(nodes), setup_(setup) {}

  void join(const job& work) { job_ = &work; }

  /// Sends a lock request or a barrier arrival, and returns when the processor may go on.
  sim_time acquire(star_message kind, std::uint64_t number, sim_time now);

  /// Returns as soon as the interface has the message.
  sim_time post(star_message kind, std::uint64_t number, sim_time now);

  void receive(const frame& message, sim_time arrival);
  std::vector<std::string> waits() const;

 private:
  void grant(std::uint32_t node, sim_time now);

  update_channels& channels_;
  const home_memory& memory_;
  std::uint32_t node_;
  std::uint32_t nodes_;
  sim_time setup_;
  const job* job_ = nullptr;
  sync_table table_;
  wakeup admitted_;
};

}  // namespace linkwave
