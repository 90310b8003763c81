#include "models/router/network_node.hpp"

#include <fmt/core.h>

namespace linkwave::active {

network_node::processor::processor(network_node& owner, std::size_t index)
    : line(owner.queue_),
      output(owner, socket_name("output", index),
             [&owner](packet&& message) { owner.emit(std::move(message)); }),
      busy(owner, fmt::format("processor[{}].utilization", index), "Share of time in its routine") {
}

template <class Call>
void network_node::run(processor& chosen, sim_time start, Call call) {
  running_ = &chosen;
  now_ = start;
  call();
  chosen.busy.add(start, now_);
  chosen.free_at = now_;
  // An alarm that has moved later rings early, which is cheaper than moving it each time.
  const sim_time next = routine_->next_alarm();
  next == never ? alarm_.reset() : alarm_.set(std::max(next, kernel_time()));
}

network_node::network_node(const sc_core::sc_module_name& name,
                           const std::vector<std::string>& sockets, node_role role,
                           std::uint32_t queue)
    : component(name), role_(role), queue_(queue), alarm_(*this, "alarm", turn::any, [this] {
        run(processors_[0], std::max(kernel_time(), processors_[0].free_at), [&] {
          if (routine_->next_alarm() <= kernel_time()) routine_->wake(*this);
        });
      }) {
  for (const std::string& each : sockets) {
    ports_.emplace_back(each, static_cast<trunk_protocol::forward&>(*this));
  }
  dropped_.about->headline = "lost_messages";
  spawn_method("start", [this] {
    if (routine_ != nullptr) run(processors_[0], {}, [&] { routine_->start(*this); });
  });
}

void network_node::assign(const assignment& task) {
  if (dynamic_cast<application*>(task.work) == nullptr) {
    throw value_error("this machine runs only applications of an active network, such as auction");
  }
  const auto is_node = [](auto* host) { return dynamic_cast<network_node*>(host) != nullptr; };
  if (task.number == 0 && !std::ranges::all_of(task.hosts, is_node)) {
    throw value_error("hosts and routers cannot share a machine with other processors");
  }
  task_ = task;
}

void network_node::end_of_elaboration() {
  if (task_.work != nullptr && task_.number == 0) open_network();
}

/// The first node finds every node's routes, and deploys the application.
void network_node::open_network() {
  std::vector<network_node*> all;
  network_map map;
  for (workload_host* host : task_.hosts) {
    all.push_back(&dynamic_cast<network_node&>(*host));
    map.emplace_back();
    for (auto& link : all.back()->ports_) map.back().push_back({link->far_end(), link->flight()});
  }
  std::vector<node*> nodes;
  for (network_node* each : all) {
    each->routes_ = routes_from(each->self(), map);
    for (std::size_t to = 0; to < all.size(); ++to) {
      const std::uint32_t port = each->routes_[to].port;
      if (port == route::unreachable) {
        throw module_error(all[to]->name(), fmt::format("no links lead to it from {}", name()));
      }
      each->next_link_.push_back(to == each->self() ? nullptr : each->ports_[port].operator->());
    }
    nodes.push_back(each);
  }
  try {
    dynamic_cast<application&>(*task_.work).deploy(nodes);
  } catch (const module_error&) {
    throw;
  } catch (const value_error& error) {
    throw input_error("workload", error.what());
  }
}

address network_node::next_hop(address destination) const {
  return destination == self() ? destination : next_link_.at(destination)->far_end();
}

void network_node::install(routine& code) {
  if (role_ == node_role::router) throw module_error(name(), "it is not active", {"active"});
  if (routine_ != nullptr) throw module_error(name(), "it has a routine already");
  if (role_ == node_role::active_router && code.processors() != 1) {
    throw module_error(name(), "a router runs its routines on one processor");
  }
  routine_ = &code;
}

void network_node::start_of_simulation() {
  if (routine_ == nullptr) return;
  for (std::size_t i = 0; i < std::max(routine_->processors(), 1U); ++i)
    processors_.emplace_back(*this, i);
  sends_ahead_ = emits_ahead() && processors_.size() == 1;
}

void network_node::dispatch(packet&& message, sim_time time, bool may_intercept) {
  trunk_protocol::backward* link = next_link_[message.destination];
  if (link == nullptr || (may_intercept && routine_ != nullptr && routine_->intercepts(message))) {
    return process(message, time);
  }
  link->send(std::move(message), time);
}

void network_node::process(const packet& message, sim_time time) {
  if (routine_ == nullptr) return ++dropped_;
  processor& chosen = processors_.at(routine_->processor_for(message));
  const sim_time start = std::max(time, chosen.free_at);
  if (!routine_->is_expected(message) && !chosen.line.admit(time, start)) return ++dropped_;
  ++processed_;
  run(chosen, start, [&] { routine_->receive(*this, message); });
}

void network_node::spend(sim_time duration) {
  if (duration > longest_run - now_) run_too_long();
  now_ += std::max(duration, sim_time::zero());
}

void network_node::send(packet message) {
  if (message.destination >= next_link_.size()) {
    throw std::runtime_error(
        fmt::format("{}: a packet is sent to address {}, and there are only {}", name(),
                    message.destination, next_link_.size()));
  }
  trunk_protocol::backward* link = next_link_[message.destination];
  if (sends_ahead_ && link != nullptr) return link->send(std::move(message), now_);
  running_->output.push(std::move(message), now_);
}

std::vector<std::string> network_node::unfinished() const {
  const std::string work = routine_ == nullptr ? "" : routine_->unfinished();
  return work.empty() ? std::vector<std::string>{} : std::vector{work};
}

sim_time network_node::busy_until() const {
  sim_time latest{};
  for (const processor& each : processors_) latest = std::max(latest, each.free_at);
  return latest;
}

}  // namespace linkwave::active
