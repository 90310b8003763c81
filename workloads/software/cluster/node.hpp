// A computer of a cluster, with its operating system, as a module. It runs the node's share of any
// workload: cluster applications, message programs and traces. It has no model of caches or memory.
#pragma once

#include "models/kernel/alarm.hpp"
#include "models/parts/earliest_of.hpp"
#include "models/protocols/block.hpp"
#include "models/protocols/power.hpp"
#include "models/protocols/transport.hpp"
#include "workloads/software/cluster/application.hpp"
#include "workloads/software/cluster/trace_rank.hpp"

namespace linkwave::cluster {

class node : public component,
             public workload_host,
             hardware,
             transport_protocol::backward,
             block_protocol::backward,
             power_protocol::forward {
 public:
  struct config : host_settings {
    bool worker = true;
    frequency clock = default_clock;
    mpi::settings messages;
    sim_time patience = 10min;

    void declare(parameter_list& parameters);
  };

  node(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  void assign(const assignment& task) override;
  bool is_worker() const override { return config_.worker; }
  std::vector<std::string> unfinished() const override;
  std::vector<unused_parameter> unused() const override;

  initiator_socket<transport_protocol> network{"network", *this};
  initiator_socket<block_protocol> disk{"disk", *this};
  target_socket<power_protocol> power{"power", *this};

 private:
  /// What the nodes of a machine share. The first one makes it. Their timers are one alarm, so that
  /// at one instant they act in the order of their numbers.
  struct fleet {
    fleet(node& first, const assignment& task);
    void run_timers();

    std::vector<node*> nodes;
    std::vector<host*> hosts;
    run_watch watch;
    earliest_of timers;
    alarm_clock alarm;
    bool is_running = false;
    bool has_failed = false;
  };

  void end_of_elaboration() override;
  void start();
  void boot();
  void shut_down();
  bool is_busy(sim_time since);
  void fail(std::string reason);

  void set_timer(sim_time time) override;
  void transmit(transport_message&& message) override;
  sim_time last_heard(std::uint32_t peer) override { return network->last_heard(peer); }
  byte_count disk_capacity() const override;
  void start_disk(const block_request& request) override { disk->submit(request); }

  void arrived(transport_message&& message) override;
  void departed(const transport_message& message) override;
  void unreachable(std::uint32_t peer) override;
  void interrupt() override { host_.processes.run(); }
  void completed(const block_request& request) override;
  void crash() override;
  void restart() override;

  config config_;
  workload* work_ = nullptr;
  application* programs_ = nullptr;
  std::shared_ptr<fleet> fleet_;
  bool started_ = false;
  mpi::traffic traffic_{*this};
  host host_;
  std::optional<trace_rank> rank_;
  std::vector<std::string> failures_;
};

}  // namespace linkwave::cluster
