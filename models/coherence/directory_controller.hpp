// Invalidation with a full directory at each home, as in DASH. A request for a changed block goes
// on to its owner, which answers the requester itself, and sharers acknowledge to the writer.
// Unlike DASH, a home queues requests for a block that is changing hands rather than refuse them.
// Sources: Carrera Erazo (1999), section 6.4.2; Lenoski et al., ISCA 1990.
#pragma once

#include <deque>
#include <unordered_map>

#include "models/coherence/block_directory.hpp"
#include "models/coherence/ownership_controller.hpp"
#include "models/coherence/routed_port.hpp"

namespace linkwave {

class directory_controller final : public ownership_controller {
 public:
  struct config : node_controller::config {
    void check(const site& where) const;
  };

  directory_controller(const sc_core::sc_module_name& name, const config& settings,
                       const site& where = {});
  static std::vector<port_spec> ports();

  routed_port port{config_.node, config_.sizes, *this};

 private:
  void end_of_elaboration() override;
  node_network& network() override { return port; }
  void handle(const frame& message, sim_time arrival) override;

  // As the requester, a sharer and the owner.
  void send_read_request(const frame& request, sim_time now) override { send(request, now); }
  sim_time obtain_ownership(miss& mine, sim_time now) override;
  void count_answer(const frame& message, sim_time arrival);
  void invalidate(const frame& message, sim_time now);
  void hand_over(const frame& forward, const shared_bytes& data, sim_time ready) override;

  // As the home.
  bool admit_local_read(std::uint64_t block) override;
  void serve_request(const frame& request, sim_time now);
  void grant_ownership(const frame& request, directory_entry& entry, sim_time now);
  void store_write_back(const frame& message, sim_time now);
  void end_forward(const frame& outcome, sim_time now);

  frame notice(message_kind kind, std::uint32_t destination, const frame& cause) const;

  block_directory directory_;
  std::unordered_map<std::uint64_t, std::deque<frame>> held_;  // for blocks that are busy

  counter invalidations_{*this, "invalidations", "messages", "Invalidations that it sent as home"};
  counter held_requests_{*this, "held_requests", "requests",
                         "Requests that waited at this home while their block changed hands"};
};

}  // namespace linkwave
