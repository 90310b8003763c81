// A workload for JCL. With distributed memory every worker has a RunnerServer, and the server has
// the MasterServer and the GlobalVarServer. With shared memory a client runs its own tasks.
#pragma once

#include "workloads/software/jcl/client.hpp"
#include "workloads/software/jcl/runner_server.hpp"

namespace linkwave::jcl {

class master_server;

class application : public cluster::application {
 public:
  explicit application(const site& where, const settings& choices = {});
  ~application() override;

  /// `code(task_context&, Arguments)` returns the Result. It runs again if its runner fails.
  template <class Arguments, class Result, class Code>
  void define(procedure<Arguments, Result> method, Code code) {
    system_.methods[std::string(method.name)] = [code](task_context& context, const blob& given) {
      return cluster::pack<Result>(code(context, cluster::unpack<Arguments>(given)));
    };
  }

  /// One for each node at most. A jcl::error that it lets out ends the run, unfinished.
  void start_client_on(std::uint32_t node, std::function<void(client&)> code,
                       cluster::role kind = cluster::role::main);
  /// When the worker's RunnerServer joins and leaves. By default it is there throughout.
  void set_hours(std::uint32_t worker, runner_hours hours) { hours_.at(worker) = hours; }

  void prepare(const cluster::host& any, instruments& owner) override;
  void boot(cluster::host& node) override;

 private:
  deployment system_;
  std::vector<runner_hours> hours_;
  std::vector<std::optional<runner_server>> runners_;
  std::unique_ptr<master_server> master_;
  std::map<std::uint32_t, std::optional<client>> clients_;
};

}  // namespace linkwave::jcl
