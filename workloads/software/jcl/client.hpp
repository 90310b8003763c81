// The Client, through which a program uses JCL in either memory model. The primitives keep their
// own names. A method is named by a `procedure`, which gives the types of its argument and result.
// Source: de Nazaré Júnior (2011), sections 3.1.1, 3.2.1 and 3.4.3.1.
#pragma once

#include "workloads/software/jcl/task_runners.hpp"
#include "workloads/software/jcl/variable_store.hpp"

namespace linkwave::jcl {

template <class Result>
struct ticket {
  std::uint64_t index;
};

class client {
 public:
  /// Throws jcl::error if the master cannot be reached.
  client(process& owner, deployment& system);

  template <class Arguments, class Result>
  ticket<Result> execute(procedure<Arguments, Result> method,
                         const std::type_identity_t<Arguments>& arguments) {
    return {start(method.name, cluster::pack(arguments))};
  }

  /// Empty while the task runs. Both throw jcl::error if it has failed.
  template <class Result>
  std::optional<Result> getResult(ticket<Result> which) {
    if (!outcomes_.at(which.index)) return std::nullopt;
    return getForceResult(which);
  }
  template <class Result>
  Result getForceResult(ticket<Result> which) {
    return cluster::unpack<Result>(result_of(which.index));
  }

  template <class Result>
  void joinTask(ticket<Result> which) {
    await(which.index);
  }
  void joinAllTasks();
  /// Tasks that have not ended fail. A program that returns stops its client.
  void stopClient();
  void stopClientAfterJoinAllTasks();

  /// The program's own use of the global variables.
  task_context& globals() { return *globals_; }

  process& self;

 private:
  void start_shared();
  void start_distributed();
  std::uint64_t start(std::string_view method, blob arguments);
  void await(std::uint64_t index);
  const blob& result_of(std::uint64_t index);
  void record(std::uint64_t index, outcome result);
  void keep_session(process& sender);
  void end_session(const std::string& reason);

  cluster::host& node_;
  deployment& system_;
  party_id session_ = 0;
  std::optional<std::string> ended_;  // why it takes no more tasks
  std::deque<std::optional<outcome>> outcomes_;
  cluster::condition task_ended_;
  std::optional<task_context> globals_;

  std::optional<variable_store> variables_;  // with shared memory
  std::optional<task_runners> runners_;
  std::deque<task> unsent_;  // with distributed memory
  cluster::condition has_mail_;
};

}  // namespace linkwave::jcl
