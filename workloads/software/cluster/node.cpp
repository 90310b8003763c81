#include "workloads/software/cluster/node.hpp"

#include <fmt/core.h>

#include "workloads/software/cluster/volume.hpp"

namespace linkwave::cluster {

void node::config::declare(parameter_list& parameters) {
  parameters.add("worker", worker, "Whether it takes a processor's share of a workload");
  host_settings::declare(parameters);
  parameters.add_clock(clock);
  messages.declare(parameters);
  parameters.add("patience", patience, 1ms, 1000h,
                 "With only polling and waiting for so long, the run has deadlocked");
}

std::vector<port_spec> node::ports() {
  return {initiator_port<transport_protocol>("network", "Its transport"),
          initiator_port<block_protocol>("disk", "Its disk's controller", port_arity::optional),
          target_port<power_protocol>("power", "A fault injector", port_arity::optional)};
}

node::node(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name),
      config_(checked(settings, where)),
      host_(*this, *this, config_, where.size_of("disk") > 0) {}

node::fleet::fleet(node& first, const assignment& task)
    : watch(
          first.config_.patience,
          [this](sim_time since) {
            return std::ranges::any_of(nodes, [&](node* each) { return each->is_busy(since); });
          },
          [this] { std::ranges::for_each(nodes, &node::shut_down); }),
      timers(task.hosts.size()),
      alarm(first, "cluster_timers", turn::processor, [this] { run_timers(); }) {
  for (workload_host* each : task.hosts) {
    nodes.push_back(static_cast<node*>(each));
    hosts.push_back(&nodes.back()->host_);
  }
}

void node::fleet::run_timers() {
  is_running = true;
  while (timers.time() == kernel_time()) {
    node& due = *nodes[timers.index()];
    due.started_ ? due.host_.processes.run_timers() : due.start();
  }
  is_running = false;
  alarm.reset(timers.time());
}

void node::set_timer(sim_time time) {
  fleet_->timers.set(host_.address(), time);
  if (!fleet_->is_running) fleet_->alarm.reset(fleet_->timers.time());
}

void node::assign(const assignment& task) {
  const requirement needs = task.work->layout().needs;
  if (needs == requirement::shared_memory) {
    throw value_error("this workload needs shared memory, and the machine passes messages");
  }
  if (needs != requirement::none && needs != requirement::messages) {
    throw value_error("this workload is for another machine than a cluster");
  }
  const auto is_ours = [](workload_host* each) { return dynamic_cast<node*>(each) != nullptr; };
  if (!is_ours(task.hosts.front()) ||
      (task.number == 0 && !std::ranges::all_of(task.hosts, is_ours))) {
    throw value_error("every processor of a cluster must be a cluster_node");
  }
  fleet_ = task.number == 0 ? std::make_shared<fleet>(*this, task)
                            : static_cast<node*>(task.hosts.front())->fleet_;
  host_.join(task.number, fleet_->hosts);
  host_.processes.join(fleet_->watch);
  work_ = task.work;
  programs_ = dynamic_cast<application*>(work_);
  if (programs_ != nullptr) {
    if (task.number + 1 == task.hosts.size()) programs_->prepare(host_, *this);
  } else if (std::ranges::binary_search(work_->layout().participants, task.number)) {
    rank_.emplace(host_, static_cast<hardware&>(*this), fleet_->watch, clock_domain(config_.clock),
                  config_.messages, traffic_);
  }
}

void node::end_of_elaboration() {
  if (work_ == nullptr) return;
  if (!config_.messages.agrees_with(fleet_->nodes.front()->config_.messages)) {
    throw module_error(name(), "its collectives differ from node 0's",
                       {"collectives", "allreduce"});
  }
  network->attach(host_.address());
  fleet_->watch.hold();
  set_timer(sim_time::zero());
}

void node::start() {
  started_ = true;
  set_timer(never);
  if (rank_) rank_->start(*work_);
  boot();
  if (programs_ != nullptr) programs_->launch(host_);
  fleet_->watch.release();
  host_.processes.run();
}

void node::boot() {
  if (programs_ == nullptr) return;
  if (disk.connected()) volume::serve(host_);
  programs_->boot(host_);
}

void node::crash() {
  if (work_ == nullptr) return power->shut_down();
  network->set_power(false);
  host_.rpc.forget_everything();
  const std::string when = to_text(delay{kernel_time()});
  const std::vector<std::string> lost = host_.processes.kill_all();
  if (rank_) {
    fail("it crashed at " + when + ", and a trace cannot survive that");
  } else if (!lost.empty()) {
    fail(fmt::format("it crashed at {}, while it ran {}", when, lost.front()));
  }
  host_.processes.run();
}

void node::restart() {
  network->set_power(true);
  boot();
  host_.processes.run();
}

void node::shut_down() {
  set_timer(never);
  network->set_power(false);
  if (power.connected()) power->shut_down();
}

bool node::is_busy(sim_time since) {
  return host_.processes.is_busy() || network->last_streamed() > since;
}

void node::fail(std::string reason) {
  failures_.push_back(std::move(reason));
  fleet_->has_failed = true;
  fleet_->watch.give_up();
}

byte_count node::disk_capacity() const {
  host_.require_disk_on(host_.address());
  return disk->capacity();
}

void node::transmit(transport_message&& message) {
  if (!rank_) traffic_.count(message.bytes);
  network->send(std::move(message));
}

void node::arrived(transport_message&& message) {
  if (rank_) return rank_->arrived(message);
  host_.rpc.arrived(message);
}

void node::departed(const transport_message& message) {
  if (rank_) rank_->departed(message);
}

void node::unreachable(std::uint32_t peer) {
  if (rank_) return fail(fmt::format("its transport gave up on node {}", peer));
  host_.rpc.unreachable(peer);
}

void node::completed(const block_request& request) {
  host_.files.completed(request);
  host_.processes.run();
}

std::vector<unused_parameter> node::unused() const {
  std::vector<unused_parameter> idle = traffic_.unused();
  if (!rank_ || !rank_->has_cycles()) idle.push_back({"clock", "no trace counted any cycles"});
  // Programs may ask how many there are.
  if (programs_ == nullptr && config_.load.percent == 0) {
    idle.push_back({"cores", "a rank is one process, and there is no other load"});
  }
  if (programs_ == nullptr && !host_.processes.has_computed()) {
    idle.push_back({"load", "the workload computes nothing"});
  }
  return idle;
}

std::vector<std::string> node::unfinished() const {
  if (!fleet_ || fleet_->has_failed) return failures_;
  if (rank_) return rank_->unfinished();
  return fleet_->watch.is_complete() ? std::vector<std::string>{} : host_.processes.waits();
}

}  // namespace linkwave::cluster
