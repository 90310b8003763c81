// What the components of JCL say to one another, and what they share.
// Source: de Nazaré Júnior (2011), chapter 3.
#pragma once

#include "workloads/software/cluster/application.hpp"

namespace linkwave::jcl {

using cluster::blob;
using cluster::nothing;
using cluster::procedure;
using cluster::process;

/// A task has thrown, or a component cannot be reached, or a global variable is misused.
class error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class memory_model : std::uint8_t { shared, distributed };

/// The monograph gives none of these times.
struct settings {
  memory_model mode = memory_model::distributed;
  std::uint32_t task_runners = 0;
  sim_time start_time = 500ms;
  sim_time task_time = 1ms;
  sim_time timeout = 5s;
  std::uint32_t tries = 3;
  sim_time heartbeat = 2s;

  void declare(parameter_list& parameters);
};

/// A client's session or a runner's membership. The master never gives one twice, and zero is none.
using party_id = std::uint64_t;

struct task_id {
  party_id client = 0;
  std::uint64_t index = 0;

  auto operator<=>(const task_id&) const = default;
};

struct task {
  task_id id;
  std::uint32_t client_node = 0;
  std::string method;
  blob arguments;

  auto fields() { return std::tie(id, client_node, method, arguments); }
};

struct outcome {
  std::optional<std::string> failure;
  blob result;

  auto fields() { return std::tie(failure, result); }
};

/// Who uses a global variable: a client's own program, or one execution of a task by a runner.
struct variable_user {
  party_id party = 0;
  task_id task;

  auto operator<=>(const variable_user&) const = default;
};

enum class variable_action : std::uint8_t { set, update, get, lock, unlock };
enum class variable_status : std::uint8_t { done, no_such_variable, not_the_holder, dismissed };

struct variable_request {
  variable_user user;
  std::uint64_t step = 0;  ///< counts the user's requests, so that a repeated one acts once
  variable_action action = variable_action::get;
  std::string name;
  blob value;

  auto fields() { return std::tie(user, step, action, name, value); }
};
using variable_reply = std::tuple<variable_status, blob>;

// The master's. A `bool` says whether the party is still known.
inline constexpr procedure<std::uint32_t, party_id> open_session{"jcl.open_session"};
inline constexpr procedure<std::tuple<std::uint32_t, party_id>, party_id> join{"jcl.join"};
inline constexpr procedure<party_id, bool> is_known{"jcl.is_known"};
/// With the number of its tasks that a client has not seen end.
inline constexpr procedure<std::tuple<party_id, std::size_t>, nothing> leave{"jcl.leave"};
inline constexpr procedure<task, bool> submit{"jcl.submit"};
inline constexpr procedure<variable_user, nothing> task_done{"jcl.task_done"};
inline constexpr procedure<variable_request, variable_reply> use_variable{"jcl.use_variable"};
// A runner's.
inline constexpr procedure<party_id, bool> ping_runner{"jcl.ping_runner"};
inline constexpr procedure<std::tuple<party_id, task>, bool> run_task{"jcl.run_task"};
inline constexpr procedure<party_id, nothing> cancel_tasks{"jcl.cancel_tasks"};
// A client's.
inline constexpr procedure<party_id, bool> ping_client{"jcl.ping_client"};
inline constexpr procedure<std::tuple<task_id, outcome>, nothing> take_result{"jcl.take_result"};

class task_context;

struct task_counts {
  explicit task_counts(instruments& owner);

  cluster::headline_counter submitted;
  cluster::headline_counter executed;
  cluster::headline_counter redispatched;
  cluster::headline_counter canceled;
  cluster::headline_counter failed;
};

struct deployment {
  settings choices;
  std::uint32_t master;
  std::map<std::string, std::function<blob(task_context&, const blob&)>> methods;
  std::optional<task_counts> counts;

  /// The connector: it tries so many times, and is then empty.
  template <class Request, class Reply>
  std::optional<Reply> call(process& self, std::uint32_t node, procedure<Request, Reply> what,
                            const std::type_identity_t<Request>& request) const {
    for (std::uint32_t tried = 0; tried < choices.tries; ++tried) {
      if (auto reply = self.node().rpc.call(self, node, what, request, choices.timeout))
        return reply;
    }
    return std::nullopt;
  }

  /// For a runner, which is told if its work is no longer wanted.
  template <class Request, class Reply>
  Reply insist(process& self, std::uint32_t node, procedure<Request, Reply> what,
               const std::type_identity_t<Request>& request) const {
    const process::polling waiting(self, std::string(what.name));
    for (;; self.sleep(choices.heartbeat)) {
      if (auto reply = call(self, node, what, request)) return std::move(*reply);
    }
  }
};

}  // namespace linkwave::jcl
