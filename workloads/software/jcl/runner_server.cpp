#include "workloads/software/jcl/runner_server.hpp"

#include <algorithm>

namespace linkwave::jcl {

runner_server::runner_server(cluster::host& node, deployment& system, runner_hours hours)
    : node_(node),
      system_(system),
      runners_(
          node, system,
          [&system](process& self, const variable_request& request) {
            return system.insist(self, system.master, use_variable, request);
          },
          std::bind_front(&runner_server::deliver, this)) {
  node.rpc.serve(ping_runner, [this](process& self, party_id party) {
    pinged_at_ = self.now();
    return is_member(self, party);
  });
  node.rpc.serve(run_task, [this](process& self, std::tuple<party_id, task> request) {
    auto& [party, work] = request;
    if (!is_member(self, party)) return false;
    if (accepted_.insert(work.id).second) runners_.add(party, std::move(work));
    return true;
  });
  node.rpc.serve(cancel_tasks, [this](process&, party_id client) {
    runners_.cancel(client);
    return nothing{};
  });
  node.processes.spawn("RunnerServer", cluster::role::daemon,
                       [this, hours](process& self) { attend(self, hours); });
}

void runner_server::attend(process& self, runner_hours hours) {
  const auto until = [&self](sim_time time) { return std::max(time - self.now(), sim_time{}); };
  self.sleep(until(hours.from));
  while (self.now() < hours.until) {
    if (membership_ == 0 || self.now() - pinged_at_ > 2 * system_.choices.heartbeat) renew(self);
    self.sleep(std::min(system_.choices.heartbeat, until(hours.until)));
  }
  runners_.cancel();
  if (membership_ != 0)
    system_.call(self, system_.master, leave, {std::exchange(membership_, 0), 0});
}

void runner_server::renew(process& self) {
  is_joining_ = true;
  const auto given = system_.call(self, system_.master, join, {node_.address(), membership_});
  if (given && *given != membership_) {
    membership_ = *given;
    runners_.cancel();
    accepted_.clear();
  }
  pinged_at_ = self.now();
  is_joining_ = false;
  joined_.notify_all(node_.processes);
}

/// The master's first task may overtake its answer.
bool runner_server::is_member(process& self, party_id party) {
  self.wait_until(joined_, "the master", [&] { return party == membership_ || !is_joining_; });
  return party == membership_;
}

void runner_server::deliver(process& self, party_id party, const task& work, outcome result) const {
  system_.insist(self, work.client_node, take_result, {work.id, std::move(result)});
  system_.insist(self, system_.master, task_done, {party, work.id});
}

}  // namespace linkwave::jcl
