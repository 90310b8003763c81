// What a task, or a client's own program, has at hand: its process and the global variables. The
// primitives keep their own names, and throw jcl::error.
// Source: de Nazaré Júnior (2011), section 3.4.3.2.
#pragma once

#include "workloads/software/jcl/protocol.hpp"

namespace linkwave::jcl {

class task_context {
 public:
  using variable_channel = std::function<variable_reply(process&, const variable_request&)>;

  task_context(process& runner, variable_user user, variable_channel channel)
      : self(runner), user_(user), channel_(std::move(channel)) {}

  /// Creates the variable, or replaces its value.
  template <class Value>
  void setGlobalVar(const std::string& name, const Value& value) {
    use(variable_action::set, name, cluster::pack(value));
  }
  template <class Value>
  void updateGlobalVar(const std::string& name, const Value& value) {
    use(variable_action::update, name, cluster::pack(value));
  }
  template <class Value>
  Value getGlobalVar(const std::string& name) {
    return cluster::unpack<Value>(use(variable_action::get, name, {}));
  }
  /// A task's locks are released when it ends.
  void lockGlobalVar(const std::string& name) { use(variable_action::lock, name, {}); }
  void unlockGlobalVar(const std::string& name) { use(variable_action::unlock, name, {}); }

  /// The master has given up on its runner or its client, so nothing that it does counts.
  bool is_dismissed() const { return is_dismissed_; }

  process& self;

 private:
  blob use(variable_action action, const std::string& name, blob value);

  variable_user user_;
  variable_channel channel_;
  std::uint64_t steps_ = 0;
  bool is_dismissed_ = false;
};

}  // namespace linkwave::jcl
