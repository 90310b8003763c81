// One rank of a trace or a message program, on a cluster's node. A send is complete when the
// transport has passed all of it to the network, and messages move while the rank computes.
// Unless messages cost processor time, the rank's code runs ahead through a computation and the
// sends after it, which leave when the computation ends. That saves a switch of stacks, and changes
// no result.
#pragma once

#include "models/core/clock_domain.hpp"
#include "models/protocols/workload.hpp"
#include "workloads/software/cluster/host.hpp"
#include "workloads/software/mpi/communicator.hpp"

namespace linkwave::cluster {

class trace_rank : mpi::message_network {
 public:
  trace_rank(host& node, hardware& machine, run_watch& watch, clock_domain clock,
             const mpi::settings& choices, mpi::traffic& sent);
  trace_rank(const trace_rank&) = delete;
  trace_rank& operator=(const trace_rank&) = delete;

  void start(workload& work);
  void arrived(const transport_message& message);
  void departed(const transport_message& message);
  std::vector<std::string> unfinished() const { return messages_.unfinished(); }
  bool has_cycles() const { return has_cycles_; }

 private:
  void post(const mpi::envelope& message) override;
  void progress(std::uint32_t expected) override;
  void spend(sim_time duration) override;
  void execute(std::span<const operation> batch) override;
  void catch_up() override;
  void transmit(const mpi::envelope& message);
  bool send_held_messages();
  void resume_if_done();

  host& node_;
  hardware& machine_;
  run_watch& watch_;
  clock_domain clock_;
  bool has_cycles_ = false;
  process* self_ = nullptr;
  bool is_parked_ = false;
  bool messages_are_free_;
  sim_time owed_{};  // for its last computation, or else for the messages that have come
  std::vector<mpi::envelope> held_;
  std::function<bool()> after_computing_ = [this] { return send_held_messages(); };
  mpi::communicator messages_;
};

}  // namespace linkwave::cluster
