// How one node passes the packets of a network memory on, so that none is lost and none doubled.
// Each hop is numbered and acknowledged, and sent again after a timeout. A node that gets a hop for
// the second time only acknowledges it. Source: Carrera Erazo (1999), section 7.2.
#pragma once

#include <vector>

#include "models/protocols/active_node.hpp"

namespace linkwave::active {

/// The labels of a network memory's own packets. An application's are below these.
enum memory_label : std::uint16_t {
  memory_packet = 1000,  ///< `subject` is its number, `words[0]` its hop, and `body` its data
  memory_acknowledgment,
  memory_end,
};

inline constexpr std::uint32_t memory_header_bytes = 32;

class circulation {
 public:
  circulation(std::uint32_t packets, sim_time timeout) : slots_(packets), timeout_(timeout) {}

  /// Acknowledges a memory packet, and returns whether this is the first time that it has come.
  bool take(node& here, const packet& message);
  void pass_on(node& here, packet message, address next);
  void take_acknowledgment(const packet& message);

  sim_time next_alarm() const { return next_alarm_; }
  void send_again(node& here);

 private:
  struct slot {
    std::uint64_t last_hop = 0;
    packet unacknowledged;
    sim_time retry_at = never;
  };

  void find_next_alarm();

  std::vector<slot> slots_;
  sim_time timeout_;
  sim_time next_alarm_ = never;
};

}  // namespace linkwave::active
