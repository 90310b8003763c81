#include "workloads/software/jcl/task_context.hpp"

namespace linkwave::jcl {

blob task_context::use(variable_action action, const std::string& name, blob value) {
  const process::polling waiting(self, "the global variable " + quote(name));
  auto [status, result] = channel_(self, {user_, ++steps_, action, name, std::move(value)});
  if (status == variable_status::done) return std::move(result);
  if (status == variable_status::no_such_variable) {
    throw error("there is no global variable " + quote(name));
  }
  if (status == variable_status::not_the_holder) {
    throw error("it unlocks " + quote(name) + ", which it has not locked");
  }
  is_dismissed_ = true;
  throw error("the MasterServer has ended the session");
}

}  // namespace linkwave::jcl
