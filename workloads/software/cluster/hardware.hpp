// All that a cluster node's system software sees of the modules around it.
#pragma once

#include "models/core/units.hpp"
#include "models/protocols/block_request.hpp"
#include "models/protocols/transport_message.hpp"

namespace linkwave::cluster {

class hardware {
 public:
  virtual ~hardware() = default;

  /// Replaces the time, which may be `never`, at which the scheduler is next called.
  virtual void set_timer(sim_time time) = 0;
  virtual void transmit(transport_message&& message) = 0;
  virtual sim_time last_heard(std::uint32_t peer) = 0;
  virtual byte_count disk_capacity() const = 0;
  virtual void start_disk(const block_request& request) = 0;
};

}  // namespace linkwave::cluster
