#include "models/mesh/mesh_network.hpp"

#include <fmt/core.h>

#include <cmath>

#include "models/protocols/operation.hpp"

namespace linkwave {
namespace {

/// The squarest full rectangle, unless that is over four times as wide as it is high.
std::uint32_t columns_for(std::uint32_t nodes) {
  const auto side = static_cast<std::uint32_t>(std::ceil(std::sqrt(nodes)));
  for (std::uint32_t columns = side; columns * columns <= 4 * nodes; ++columns) {
    if (nodes % columns == 0) return columns;
  }
  return side;
}

}  // namespace

void mesh_network::config::declare(parameter_list& parameters) {
  parameters.add("columns", columns, 0, most_processors,
                 "Routers in a row; 0 for a mesh that is about square");
  parameters.add("rate", rate, megabits_per_second(1), gigabits_per_second(1'000'000),
                 "Rate of a link in each direction");
  parameters.add("routing", routing, "Time that a packet's head spends in each router");
  parameters.add("buffer", buffer, bytes(1), mebibytes(1), "Buffer at the end of each link");
  parameters.add_clock(clock);
}

void mesh_network::config::check(const site& where) const {
  const std::uint32_t nodes = where.size_of("port");
  if (nodes == 0 || nodes > most_processors) {
    throw value_error(fmt::format("a mesh has 1 to {} nodes", most_processors));
  }
  if (columns > nodes) {
    throw value_error(fmt::format("{} nodes cannot fill {} columns", nodes, columns), {"columns"});
  }
}

std::vector<port_spec> mesh_network::ports() {
  return {target_port<routed_protocol>("port", "The nodes, row by row", port_arity::array)};
}

mesh_network::mesh_network(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : component(name),
      config_(checked(settings, where)),
      columns_(config_.columns != 0 ? config_.columns : columns_for(where.size_of("port"))),
      fabric_(columns_, divide_up(where.size_of("port"), columns_), clock_.time_of(config_.routing),
              clock_.round_up(transfer_time(8 * config_.buffer.value, config_.rate))) {
  for (std::uint32_t i = 0; i < where.size_of("port"); ++i) ports_.emplace_back(*this, i);
}

sim_time mesh_network::duration_of(std::uint32_t bits) {
  for (const auto& [size, duration] : durations_) {
    if (size == bits) return duration;
  }
  const sim_time duration = clock_.round_up(transfer_time(std::max(bits, 1U), config_.rate));
  if (durations_.size() < 8) durations_.emplace_back(bits, duration);
  return duration;
}

void mesh_network::send(std::uint32_t from, const frame& message, sim_time ready) {
  if (message.destination >= ports_.size()) {
    throw module_error(name(), fmt::format("there is no node {}", message.destination));
  }
  const sim_time duration = duration_of(message.bits);
  const std::uint32_t hops = fabric_.hops(from, message.destination);
  const wormhole_fabric::ticket ticket = fabric_.inject(from, message.destination, duration, ready);
  if (ticket >= packets_.size()) packets_.resize(ticket + 1);
  packets_[ticket] = {message, ready, fabric_.free_latency(hops, duration)};
  ++packet_count_;
  bits_ += message.bits;
  hops_ += hops;
  in_flight_.add(ready, 1);
  const sim_time soonest = ready + packets_[ticket].free_latency;
  checks_.push({soonest, message.destination, ticket});
  if (!delivering_) due_.set(soonest);
}

void mesh_network::deliver_due_packets() {
  const sim_time now = kernel_time();
  fabric_.advance(now);
  delivering_ = true;
  // A coming check is put off too if its packet is known to be late, which saves an event.
  while (!checks_.empty()) {
    check first = checks_.top();
    const sim_time planned =
        std::exchange(first.time, fabric_.earliest_delivery(first.ticket, now));
    if (planned > now && first.time <= planned) break;
    checks_.pop();
    first.time == now ? deliver(first.ticket) : checks_.push(first);
  }
  delivering_ = false;
  if (!checks_.empty()) due_.set(checks_.top().time);
}

void mesh_network::deliver(wormhole_fabric::ticket ticket) {
  const sim_time now = kernel_time();
  const packet out = std::move(packets_[ticket]);
  fabric_.remove(ticket);
  latency_cycles_.record(now - out.ready);
  wait_cycles_.record(now - out.ready - out.free_latency);
  in_flight_.add(now, -1);
  ports_[out.message.destination].socket->receive(out.message, now);
}

}  // namespace linkwave
