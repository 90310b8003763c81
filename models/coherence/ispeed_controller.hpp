// I-SPEED on DMON. Invalidations are broadcast, and the home's directory names only each block's
// owner, to which it forwards misses. A write miss reads the block and then claims it.
// Source: Carrera Erazo (1999), section 4.1.1 and Table 4.2.
#pragma once

#include "models/coherence/ownership_controller.hpp"
#include "models/coherence/star_channels.hpp"
#include "models/parts/block_map.hpp"

namespace linkwave {

class ispeed_controller final : public ownership_controller {
 public:
  struct config : node_controller::config {
    void check(const site& where) const;
  };

  /// `where` gives the size of the port array `receiver`.
  ispeed_controller(const sc_core::sc_module_name& name, const config& settings, const site& where);
  static std::vector<port_spec> ports();

  star_channels channels;

 private:
  struct ownership {
    std::uint32_t owner;
    sim_time since;
  };

  void end_of_elaboration() override;
  node_network& network() override { return channels; }
  void watch(std::uint64_t block, bool wanted) override {
    wanted ? channels.subscribe(block) : channels.unsubscribe(block);
  }

  // As the requester, and as the owner.
  void send_read_request(const frame& request, sim_time now) override {
    channels.send_request(request, now);
  }
  sim_time obtain_ownership(miss& mine, sim_time now) override;
  void claim(miss& mine);
  void hand_over(const frame& forward, const shared_bytes& data, sim_time ready) override;

  // As the home, and as a bystander.
  bool admit_local_read(std::uint64_t block) override { return !owners_.contains(block); }
  void handle(const frame& message, sim_time arrival) override;
  void serve_read(const frame& request, sim_time now);
  void observe_claim(const frame& claim, sim_time now);
  void store_write_back(const frame& message, sim_time now);

  block_map<ownership> owners_;

  counter lost_claims_{
      *this, "lost_claims", "writes",
      "Writes that lost their copy to another node's invalidation, and read again"};
};

}  // namespace linkwave
