// A RunnerServer. It joins the master, runs the tasks that it is sent, and sends each result
// straight to its client. If the master has given it up or has restarted, it drops its tasks and
// joins again.
// Source: de Nazaré Júnior (2011), sections 3.2.4.1 and 3.2.5.
#pragma once

#include <set>

#include "workloads/software/jcl/task_runners.hpp"

namespace linkwave::jcl {

struct runner_hours {
  sim_time from{};
  sim_time until = never;
};

class runner_server {
 public:
  runner_server(cluster::host& node, deployment& system, runner_hours hours = {});

 private:
  void attend(process& self, runner_hours hours);
  void renew(process& self);
  bool is_member(process& self, party_id party);
  void deliver(process& self, party_id party, const task& work, outcome result) const;

  cluster::host& node_;
  deployment& system_;
  task_runners runners_;
  party_id membership_ = 0;
  bool is_joining_ = false;
  cluster::condition joined_;
  sim_time pinged_at_{};
  std::set<task_id> accepted_;
};

}  // namespace linkwave::jcl
