#include "models/cluster/fault_injector.hpp"

#include <cmath>

namespace linkwave::cluster {

void fault_injector::config::declare(parameter_list& parameters) {
  constexpr sim_time latest = 1000h;
  parameters.add("crash_at", crash_at, 0s, latest, "When the node crashes; 0s for never");
  parameters.add("restart_at", restart_at, 0s, latest, "When it starts again; 0s for never");
  parameters.add("mean_uptime", mean_uptime, 0s, latest,
                 "It crashes after exponential times with this mean; 0s for never");
  parameters.add("mean_downtime", mean_downtime, 0s, latest, "The same, for starting again");
  parameters.add("loss", loss, {0}, {100}, "Packets that the link loses, each way");
  parameters.add("loss_from", loss_from, 0s, latest, "When losses begin");
  parameters.add("loss_until", loss_until, 0s, latest, "When they end; 0s for never");
}

void fault_injector::config::check(const site& /*where*/) const {
  if (restart_at > 0s && (crash_at == 0s || restart_at <= crash_at)) {
    throw value_error("restart_at needs an earlier crash_at", {"restart_at", "crash_at"});
  }
  if (crash_at > 0s && mean_uptime > 0s) {
    throw value_error("a node crashes either at crash_at or after mean_uptime, so set one to 0s",
                      {"crash_at", "mean_uptime"});
  }
  if (loss_until > 0s && loss_until <= loss_from) {
    throw value_error("loss_until must come after loss_from", {"loss_until", "loss_from"});
  }
}

std::vector<port_spec> fault_injector::ports() {
  return {target_port<datagram_protocol>("host", "The node's transport"),
          initiator_port<datagram_protocol>("network", "The node's interface"),
          initiator_port<power_protocol>("power", "The node")};
}

fault_injector::fault_injector(const sc_core::sc_module_name& name, const config& settings,
                               const site& where)
    : component(name),
      config_(checked(settings, where)),
      loss_random_(where.seed, this->name()),
      crash_random_(loss_random_.next(), "crashes") {
  crashes_.about->headline = "crashes";
  lost_.about->headline = "lost_packets";
  plan(config_.crash_at, config_.mean_uptime);
}

bool fault_injector::loses() {
  if (config_.loss.percent == 0 || kernel_time() < config_.loss_from ||
      (config_.loss_until > 0s && kernel_time() >= config_.loss_until) ||
      loss_random_.fraction() >= config_.loss.fraction()) {
    return false;
  }
  ++lost_;
  return true;
}

void fault_injector::send(datagram_ptr&& packet) {
  if (loses()) packet->damaged = true;
  network->send(std::move(packet));
}

void fault_injector::receive(datagram_ptr&& packet) {
  if (!loses()) host->receive(std::move(packet));
}

void fault_injector::plan(sim_time fixed, sim_time mean) {
  if (fixed > kernel_time()) return next_fault_.set(fixed);
  if (mean == 0s) return;
  const auto wait = -std::log1p(-double{crash_random_.fraction()}) * mean;
  if (wait < longest_run - kernel_time()) {
    next_fault_.set(kernel_time() + std::chrono::ceil<sim_time>(wait));
  }
}

void fault_injector::toggle_power() {
  is_up_ = !is_up_;
  down_.set(kernel_time(), !is_up_);
  // The next fault is planned first, because this one may end the run.
  if (is_up_) {
    plan(config_.crash_at, config_.mean_uptime);
    power->restart();
  } else {
    ++crashes_;
    plan(config_.restart_at, config_.mean_downtime);
    power->crash();
  }
}

}  // namespace linkwave::cluster
