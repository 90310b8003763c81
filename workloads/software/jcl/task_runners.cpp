#include "workloads/software/jcl/task_runners.hpp"

namespace linkwave::jcl {

task_runners::task_runners(cluster::host& node, deployment& system,
                           task_context::variable_channel variables, delivery deliver)
    : node_(node),
      system_(system),
      variables_(std::move(variables)),
      deliver_(std::move(deliver)) {}

void task_runners::add(party_id party, task work) {
  bag_.emplace_back(party, std::move(work));
  fill_runners();
}

void task_runners::cancel(std::optional<party_id> client) {
  std::erase_if(bag_, [&](const auto& each) { return !client || each.second.id.client == client; });
  std::erase_if(running_, [&](const auto& each) {
    if (client && each.second != client) return false;
    node_.processes.kill(each.first);
    return true;
  });
  fill_runners();
}

void task_runners::fill_runners() {
  const std::uint32_t wanted = system_.choices.task_runners;
  while (!bag_.empty() && running_.size() < (wanted > 0 ? wanted : node_.settings().cores)) {
    const party_id client = bag_.front().second.id.client;
    const std::string name = "the task " + bag_.front().second.method;
    const cluster::process_id runner = node_.processes.spawn(
        name, cluster::role::task, [this, next = std::move(bag_.front())](process& self) {
          run(self, next.first, next.second);
          running_.erase(self.id());
          fill_runners();
        });
    running_[runner] = client;
    bag_.pop_front();
  }
}

void task_runners::run(process& self, party_id party, const task& work) {
  ++system_.counts->executed;
  self.compute(system_.choices.task_time);
  task_context context(self, {party, work.id}, variables_);
  outcome result = invoke(context, work);
  if (!context.is_dismissed()) deliver_(self, party, work, std::move(result));
}

outcome task_runners::invoke(task_context& context, const task& work) const {
  const auto method = system_.methods.find(work.method);
  if (method == system_.methods.end()) return {"there is no method " + quote(work.method)};
  try {
    return {.result = method->second(context, work.arguments)};
  } catch (const limit_error&) {
    throw;
  } catch (const std::exception& thrown) {
    return {thrown.what()};
  }
}

}  // namespace linkwave::jcl
