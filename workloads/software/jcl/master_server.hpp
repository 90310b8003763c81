// The MasterServer, with the GlobalVarServer beside it. It gives each task to the runner with the
// fewest pending, and asks every party at each heartbeat whether it is alive. A failed runner's
// tasks go to the others, or else to a local one, and a failed client's are canceled.
// Source: de Nazaré Júnior (2011), sections 3.2.4 and 3.3.2.
#pragma once

#include "workloads/software/jcl/runner_server.hpp"
#include "workloads/software/jcl/variable_store.hpp"

namespace linkwave::jcl {

class master_server {
 public:
  /// Sessions open once so many runners have joined, or after a heartbeat.
  master_server(cluster::host& node, deployment& system, std::size_t expected_runners);

 private:
  struct party {
    std::uint32_t node;
    bool is_runner;
    std::map<task_id, task> pending;  // a runner's
    std::deque<task_id> unsent;
    std::set<party_id> cancellations;
    std::set<std::uint64_t> submitted;  // a client's
    cluster::condition has_mail;
  };

  void serve_parties();
  void serve_tasks();
  party_id admit(std::uint32_t node, bool is_runner);
  void attend(process& self, party_id id);
  bool send_mail(process& self, party_id id);
  void drop(party_id id, std::size_t unfinished = SIZE_MAX);
  std::size_t cancel_tasks_of(party_id client);
  void dispatch();
  bool is_live(const variable_user& user) const;

  cluster::host& node_;
  deployment& system_;
  std::size_t awaited_runners_;
  sim_time opens_by_;
  cluster::condition runner_joined_;
  party_id last_party_;
  std::map<party_id, party> parties_;
  std::deque<task> bag_;
  variable_store variables_;
  std::optional<runner_server> local_runner_;
};

}  // namespace linkwave::jcl
