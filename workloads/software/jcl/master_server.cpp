#include "workloads/software/jcl/master_server.hpp"

#include <algorithm>

namespace linkwave::jcl {

master_server::master_server(cluster::host& node, deployment& system, std::size_t expected_runners)
    : node_(node),
      system_(system),
      awaited_runners_(expected_runners),
      opens_by_(cluster::scheduler::now() + system.choices.heartbeat),
      // From the clock, so that a restarted master gives no identity twice.
      last_party_(cluster::scheduler::now().count()),
      variables_(node.processes, [this](const variable_user& user) { return is_live(user); }) {
  serve_parties();
  serve_tasks();
}

void master_server::serve_parties() {
  node_.rpc.serve(open_session, [this](process& self, std::uint32_t client) {
    self.wait_until(runner_joined_, "runners", [this] { return awaited_runners_ == 0; }, opens_by_);
    return admit(client, false);
  });
  node_.rpc.serve(join, [this](process&, const auto& request) {
    const auto [runner, membership] = request;
    if (parties_.contains(membership)) return membership;
    const auto former = std::ranges::find_if(parties_, [node = runner](const auto& each) {
      return each.second.is_runner && each.second.node == node;
    });
    const party_id admitted = admit(runner, true);
    if (former != parties_.end()) drop(former->first);
    if (awaited_runners_ > 0) --awaited_runners_;
    runner_joined_.notify_all(node_.processes);
    dispatch();
    return admitted;
  });
  node_.rpc.serve(is_known, [this](process&, party_id id) { return parties_.contains(id); });
  node_.rpc.serve(leave, [this](process&, const auto& request) {
    drop(get<0>(request), get<1>(request));
    return nothing{};
  });
}

void master_server::serve_tasks() {
  node_.rpc.serve(submit, [this](process&, task work) {
    const auto client = parties_.find(work.id.client);
    if (client == parties_.end()) return false;
    if (client->second.submitted.insert(work.id.index).second) bag_.push_back(std::move(work));
    dispatch();
    return true;
  });
  node_.rpc.serve(task_done, [this](process&, const variable_user& done) {
    if (parties_.contains(done.party)) parties_.at(done.party).pending.erase(done.task);
    variables_.drop_the_dead();
    return nothing{};
  });
  node_.rpc.serve(use_variable, [this](process& self, const variable_request& request) {
    return variables_.perform(self, request);
  });
}

party_id master_server::admit(std::uint32_t node, bool is_runner) {
  const party_id id = ++last_party_;
  parties_[id] = {node, is_runner};
  node_.processes.spawn("MasterServer", cluster::role::daemon,
                        [this, id](process& self) { attend(self, id); });
  return id;
}

/// One process speaks to each party, so a dead one holds up no other.
void master_server::attend(process& self, party_id id) {
  sim_time next_ping = self.now() + system_.choices.heartbeat;
  for (bool is_alive = true; is_alive && parties_.contains(id);) {
    party& other = parties_.at(id);
    const auto has_news = [&] {
      return !parties_.contains(id) || !other.unsent.empty() || !other.cancellations.empty();
    };
    if (self.wait_until(other.has_mail, "a task", has_news, next_ping)) {
      is_alive = parties_.contains(id) && send_mail(self, id);
    } else {
      is_alive = system_.call(self, other.node, other.is_runner ? ping_runner : ping_client, id)
                     .value_or(false);
      next_ping = self.now() + system_.choices.heartbeat;
    }
  }
  drop(id);
}

bool master_server::send_mail(process& self, party_id id) {
  party& runner = parties_.at(id);
  if (!runner.cancellations.empty()) {
    const party_id client = runner.cancellations.extract(runner.cancellations.begin()).value();
    return system_.call(self, runner.node, cancel_tasks, client).has_value();
  }
  const auto next = runner.pending.find(runner.unsent.front());
  runner.unsent.pop_front();
  return next == runner.pending.end() ||
         system_.call(self, runner.node, run_task, {id, next->second}).value_or(false);
}

void master_server::drop(party_id id, std::size_t unfinished) {
  auto gone = parties_.extract(id);
  if (gone.empty()) return;
  gone.mapped().has_mail.notify_all(node_.processes);
  system_.counts->redispatched += gone.mapped().pending.size();
  for (auto& [name, work] : gone.mapped().pending) bag_.push_back(std::move(work));
  if (!gone.mapped().is_runner)
    system_.counts->canceled += std::min(cancel_tasks_of(id), unfinished);
  variables_.drop_the_dead();
  dispatch();
}

std::size_t master_server::cancel_tasks_of(party_id client) {
  std::size_t total =
      std::erase_if(bag_, [&](const task& each) { return each.id.client == client; });
  for (auto& [id, runner] : parties_) {
    const std::size_t count = std::erase_if(
        runner.pending, [&](const auto& each) { return each.first.client == client; });
    if (count == 0) continue;
    total += count;
    runner.cancellations.insert(client);
    runner.has_mail.notify_all(node_.processes);
  }
  return total;
}

void master_server::dispatch() {
  const auto rank = [this](const party& each) {
    return std::tuple(each.node == node_.address(), each.pending.size(), each.node);
  };
  for (; !bag_.empty(); bag_.pop_front()) {
    party* best = nullptr;
    for (auto& [id, each] : parties_) {
      if (each.is_runner && (best == nullptr || rank(each) < rank(*best))) best = &each;
    }
    if (best == nullptr) {
      if (!local_runner_) local_runner_.emplace(node_, system_);
      return;
    }
    const task_id next = bag_.front().id;
    best->pending.emplace(next, std::move(bag_.front()));
    best->unsent.push_back(next);
    best->has_mail.notify_all(node_.processes);
  }
}

bool master_server::is_live(const variable_user& user) const {
  const auto found = parties_.find(user.party);
  return found != parties_.end() &&
         (!found->second.is_runner || found->second.pending.contains(user.task));
}

}  // namespace linkwave::jcl
