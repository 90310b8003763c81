#include "workloads/software/traffic/cluster_traffic.hpp"

#include "models/kernel/systemc.hpp"

namespace linkwave::traffic {
namespace {

/// After so long without any arrival, the rest are taken to be lost.
constexpr sim_time longest_silence = 5min;

}  // namespace

cluster_traffic::cluster_traffic(const settings& chosen, const site& where)
    : form(where), chosen_(chosen), where_(where) {
  for (std::uint32_t node = 0; node < workers(); ++node) {
    start_on(node, "the traffic", [this](cluster::process& self) {
      send(self);
      await_the_rest(self);
    });
  }
}

void cluster_traffic::prepare(const cluster::host& any, instruments& owner) {
  application::prepare(any, owner);
  load_ = std::make_unique<generator>(chosen_, where_, owner);
}

void cluster_traffic::boot(cluster::host& node) {
  node.rpc.take_bare = [this, &node](const transport_message& message) {
    meter& measured = load_->measured();
    last_arrival_ = kernel_time();
    measured.delivered(message.source, node.address(), sim_time{message.tag}, last_arrival_);
    if (measured.backlog_for(node.address()) > 0) return;
    all_arrived_[node.address()].notify_all(node.processes);
  };
}

void cluster_traffic::send(cluster::process& self) {
  const std::uint32_t node = self.node().address();
  while (load_->upcoming(node).made_at != never) {
    self.sleep(load_->upcoming(node).made_at - self.now());
    const auto made = load_->make(node);
    if (!made) return;
    self.node().rpc.send_bare({.source = node,
                               .destination = made->destination,
                               .bytes = chosen_.size.value,
                               .tag = made->made_at.count()});
  }
}

void cluster_traffic::await_the_rest(cluster::process& self) {
  const std::uint32_t node = self.node().address();
  const meter& measured = load_->measured();
  const auto has_all = [&] { return measured.backlog_for(node) == 0; };
  const auto deadline = [&] { return std::max(last_arrival_, measured.end()) + longest_silence; };
  self.sleep(std::max(measured.end() - self.now(), sim_time::zero()));
  while (!has_all() && self.now() < deadline()) {
    self.wait_until(all_arrived_[node], "its messages", has_all, deadline());
  }
}

}  // namespace linkwave::traffic
