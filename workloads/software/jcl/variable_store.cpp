#include "workloads/software/jcl/variable_store.hpp"

#include <algorithm>

namespace linkwave::jcl {

variable_reply variable_store::perform(process& self, const variable_request& request) {
  const variable_user& user = request.user;
  if (!is_live_(user)) return {variable_status::dismissed, {}};
  if (request.action != variable_action::set && !variables_.contains(request.name)) {
    return {variable_status::no_such_variable, {}};
  }
  variable& target = variables_[request.name];
  const auto is_repeated = [&] { return request.step <= last_steps_[user]; };
  if (request.action == variable_action::lock && !is_repeated() &&
      !std::ranges::contains(target.queue, user)) {
    target.queue.push_back(user);
  }
  if (request.action != variable_action::unlock) {
    self.wait_until(target.unlocked, "the lock of " + request.name, [&] {
      return !is_live_(user) || is_repeated() || target.queue.empty() || target.queue[0] == user;
    });
  }
  if (!is_live_(user)) return {variable_status::dismissed, {}};
  const variable_status status = is_repeated() ? variable_status::done : apply(target, request);
  return {status, request.action == variable_action::get ? target.value : blob{}};
}

variable_status variable_store::apply(variable& target, const variable_request& request) {
  if (request.action == variable_action::unlock) {
    if (target.queue.empty() || target.queue[0] != request.user) {
      return variable_status::not_the_holder;
    }
    target.queue.pop_front();
    target.unlocked.notify_all(processes_);
  } else if (request.action <= variable_action::update) {
    target.value = request.value;
  }
  last_steps_[request.user] = request.step;
  return variable_status::done;
}

void variable_store::drop_the_dead() {
  std::erase_if(last_steps_, [this](const auto& each) { return !is_live_(each.first); });
  for (auto& [name, each] : variables_) {
    std::erase_if(each.queue, [this](const variable_user& user) { return !is_live_(user); });
    each.unlocked.notify_all(processes_);
  }
}

}  // namespace linkwave::jcl
