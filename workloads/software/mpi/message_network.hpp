// What the message layer needs from a machine. Each machine's system software implements it.
#pragma once

#include <limits>

#include "models/core/units.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave::mpi {

inline constexpr std::uint32_t any_source = std::numeric_limits<std::uint32_t>::max();

/// A message, which has a length and no content.
struct envelope {
  std::uint32_t source;
  std::uint32_t destination;
  std::int64_t tag;
  std::uint64_t bytes;
  std::uint32_t request;  ///< the sender's own
};

class message_network {
 public:
  virtual ~message_network() = default;

  /// Queues a message for another rank. Messages between two ranks keep their order.
  virtual void post(const envelope& message) = 0;
  /// Blocks until the communicator has been told of a message that has left or come. It must take
  /// one from any rank, but may favor the `expected` one, unless that is `any_source`.
  virtual void progress(std::uint32_t expected) = 0;

  /// For a network that lets a rank run ahead of simulated time: it waits until they agree.
  virtual void catch_up() {}

  virtual void spend(sim_time duration) = 0;
  virtual void execute(std::span<const operation> batch) = 0;
};

}  // namespace linkwave::mpi
