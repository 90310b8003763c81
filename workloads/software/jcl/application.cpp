#include "workloads/software/jcl/application.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "workloads/software/jcl/master_server.hpp"

namespace linkwave::jcl {

void settings::declare(parameter_list& parameters) {
  parameters.add("mode", mode, {"shared", "distributed"}, "The memory model");
  parameters.add("task_runners", task_runners, 0, 1024, "On each machine; 0 for one a core");
  parameters.add("start_time", start_time, 0s, 1h, "Processor time to start a client");
  parameters.add("task_time", task_time, 0s, 1h, "Processor time to invoke a task's method");
  parameters.add("timeout", timeout, 1ms, 1h, "The silence after which a message is sent again");
  parameters.add("tries", tries, 1, 1000, "Before a component counts as failed");
  parameters.add("heartbeat", heartbeat, 1ms, 1h, "Between the master's checks of each component");
}

task_counts::task_counts(instruments& owner)
    : submitted(owner, "tasks", "tasks", "Tasks that clients have asked for"),
      executed(owner, "executions", "tasks", "Times that a TaskRunner has begun one"),
      redispatched(owner, "redispatches", "tasks", "Tasks taken from a runner that failed or left"),
      canceled(owner, "canceled_tasks", "tasks", "Pending tasks whose client failed or stopped"),
      failed(owner, "failed_tasks", "tasks", "Tasks that ended in an error") {}

application::application(const site& where, const settings& choices)
    : cluster::application(where),
      system_{choices, server()},
      hours_(workers()),
      runners_(workers()) {}

application::~application() = default;

void application::start_client_on(std::uint32_t node, std::function<void(client&)> code,
                                  cluster::role kind) {
  if (!clients_.try_emplace(node).second) {
    throw value_error(fmt::format("two clients start on node {}", node));
  }
  const auto session = [this, node, code = std::move(code)](process& self) {
    self.hold_run();
    try {
      client& library = clients_[node].emplace(self, system_);
      code(library);
      library.stopClient();
    } catch (const error& uncaught) {
      throw limit_error(fmt::format("the JCL client on node {}: {}", node, uncaught.what()));
    }
  };
  start_on(node, "the JCL client", session, kind);
}

void application::prepare(const cluster::host& any, instruments& owner) {
  cluster::application::prepare(any, owner);
  if (system_.choices.mode == memory_model::distributed && any.nodes() == workers()) {
    throw value_error("the MasterServer needs a node that is not a worker");
  }
  system_.counts.emplace(owner);
}

void application::boot(cluster::host& node) {
  if (system_.choices.mode == memory_model::shared) return;
  if (node.address() < workers()) {
    runners_[node.address()].emplace(node, system_, hours_[node.address()]);
  } else if (node.address() == server()) {
    const auto expected = std::ranges::count(hours_, sim_time::zero(), &runner_hours::from);
    master_ = std::make_unique<master_server>(node, system_, expected);
  }
}

}  // namespace linkwave::jcl
