// A router: packets share one finite queue in front of several routing units. An active one also
// has a processor, with a queue of its own, for a routine that may take any packet once it is
// routed. What the routine sends is routed in turn. Source: Carrera Erazo (1999), section 7.2 and
// Table 7.1.
#pragma once

#include "models/router/network_node.hpp"

namespace linkwave::active {

class router final : public network_node {
 public:
  struct config {
    bool active = false;
    sim_time routing = 800ns;
    std::uint32_t units = 4;
    std::uint32_t queue = 1024;

    void declare(parameter_list& parameters);
  };

  /// `where` gives the size of the port array `port`.
  router(const sc_core::sc_module_name& name, const config& settings, const site& where);
  static std::vector<port_spec> ports();

 private:
  void arrive(packet&& message) override { route_packet(std::move(message), true); }
  void emit(packet&& message) override { route_packet(std::move(message), false); }
  void route_packet(packet&& message, bool may_intercept);

  config config_;
  waiting_line line_{config_.queue};
  // Every packet takes the same time, so the units come free in turn.
  std::vector<sim_time> unit_free_at_ = std::vector<sim_time>(config_.units);
  std::uint32_t next_unit_ = 0;

  counter routings_{*this, "routings", "packets", "Packets that its routing units handled"};
};

}  // namespace linkwave::active
