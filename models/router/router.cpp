#include "models/router/router.hpp"

namespace linkwave::active {
namespace {

std::vector<std::string> router_sockets(const site& where) {
  std::vector<std::string> names(where.size_of("port"));
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = socket_name("port", i);
  return names;
}

}  // namespace

void router::config::declare(parameter_list& parameters) {
  parameters.add("active", active, "Whether an application may install a routine in it");
  parameters.add("routing", routing, "Time that a routing unit spends on a packet");
  parameters.add("units", units, 1, 4096, "Routing units");
  parameters.add("queue", queue, 0, longest_queue,
                 "Packets that can wait for a unit, and as many for the processor");
}

std::vector<port_spec> router::ports() {
  return {target_port<trunk_protocol>("port", "From links", port_arity::array)};
}

router::router(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : network_node(name, router_sockets(where),
                   settings.active ? node_role::active_router : node_role::router, settings.queue),
      config_(checked(settings, where)) {
  routings_.about->headline = "routings";
}

void router::route_packet(packet&& message, bool may_intercept) {
  sim_time& free_at = unit_free_at_[next_unit_];
  const sim_time start = std::max(kernel_time(), free_at);
  if (!line_.admit(kernel_time(), start)) return ++dropped_;
  next_unit_ = next_unit_ + 1 == config_.units ? 0 : next_unit_ + 1;
  free_at = start + config_.routing;
  ++routings_;
  dispatch(std::move(message), free_at, may_intercept);
}

}  // namespace linkwave::active
