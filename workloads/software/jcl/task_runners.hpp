// A bag of tasks, and the TaskRunners that take them from it in order.
// Source: de Nazaré Júnior (2011), sections 3.2.1.1 and 3.2.2.
#pragma once

#include <deque>

#include "workloads/software/jcl/task_context.hpp"

namespace linkwave::jcl {

class task_runners {
 public:
  /// It is called in the TaskRunner, and may wait.
  using delivery = std::function<void(process&, party_id, const task&, outcome)>;

  task_runners(cluster::host& node, deployment& system, task_context::variable_channel variables,
               delivery deliver);

  /// `party` is the membership under which it runs.
  void add(party_id party, task work);
  /// Drops or kills those of one client, or else all.
  void cancel(std::optional<party_id> client = std::nullopt);

 private:
  void fill_runners();
  void run(process& self, party_id party, const task& work);
  outcome invoke(task_context& context, const task& work) const;

  cluster::host& node_;
  deployment& system_;
  task_context::variable_channel variables_;
  delivery deliver_;
  std::deque<std::pair<party_id, task>> bag_;
  std::map<cluster::process_id, party_id> running_;  // with each one's client
};

}  // namespace linkwave::jcl
