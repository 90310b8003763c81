// The controller's parameters and ports, and its checks that the netlist around it makes sense.
#include <fmt/core.h>

#include "models/coherence/update_controller.hpp"

namespace linkwave {

void update_controller::config::declare(parameter_list& parameters) {
  parameters.add("network", network, {"optnet", "lambdanet", "dmon"},
                 "Which transmitter carries which message");
  parameters.add("outstanding_updates", outstanding_updates, {"per_node", "per_home"},
                 "One unacknowledged update in all, or one for each home");
  parameters.add("queue_limit", queue_limit, 0, 1'000'000,
                 "Writes queued at memory beyond which acknowledgments wait");
  node_controller::config::declare(parameters);
}

void update_controller::config::check(const site& /*where*/) const {
  node_controller::config::check({race_rule::merge_updates, race_rule::keep_own_writes});
}

std::vector<port_spec> update_controller::ports() {
  std::vector<port_spec> all = node_ports();
  star_channels::add_ports(all);
  all.push_back(
      initiator_port<ring_protocol>("ring", "To a tap of a fiber ring", port_arity::optional));
  all.push_back(guest_port());
  return all;
}

update_controller::update_controller(const sc_core::sc_module_name& name, const config& settings,
                                     const site& where)
    : node_controller(name, checked(settings, where), where),
      channels(settings.network, config_.node, config_.sizes, *this, where),
      network_(settings.network),
      outstanding_updates_(settings.outstanding_updates) {
  update_cycles_.about->headline = "update_cycles";
}

void update_controller::end_of_elaboration() {
  channels.open(name());
  node_controller::end_of_elaboration();
  has_ring_ = ring.connected();
  if (has_ring_) check_ring();
}

void update_controller::check_ring() {
  if (network_ != star_network::optnet) {
    throw module_error(name(), "only optnet may have a ring", {"network"});
  }
  if (config_.home_interleave != bytes(0)) {
    throw module_error(name(), "with a ring, memory is interleaved by the ring's blocks",
                       {"home_interleave"});
  }
  check_place("tap", ring->position(), ring->taps());
  if (ring->block_size() < config_.block) {
    throw module_error(name(),
                       fmt::format("its block of {} does not fit the ring's block of {}",
                                   to_text(config_.block), to_text(ring->block_size())),
                       {"block"});
  }
  // A block of the ring has one home.
  homes_.interleave_by(ring->block_size().value);
}

std::vector<std::string> update_controller::unfinished() const {
  std::vector<std::string> work = node_controller::unfinished();
  reads_.list_waits(work);
  if (const auto home = window_.awaited_home()) {
    work.push_back(fmt::format("waits for an acknowledgment from node {}", *home));
  }
  return work;
}

}  // namespace linkwave
