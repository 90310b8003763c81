// What hosts and routers share: links, a routing table, and the processors that run a routine.
// A processor serves its queue in order, so a call runs as its packet joins, ahead of the kernel,
// and what it sends leaves at its proper time.
#pragma once

#include <deque>

#include "models/core/statistics.hpp"
#include "models/kernel/alarm.hpp"
#include "models/protocols/trunk.hpp"
#include "models/router/packet_pipe.hpp"
#include "models/router/routing_table.hpp"
#include "models/router/waiting_line.hpp"

namespace linkwave::active {

class network_node : public component,
                     public workload_host,
                     public node,
                     protected trunk_protocol::forward {
 public:
  target_socket<trunk_protocol>& port(std::size_t index) { return ports_.at(index); }

  void assign(const assignment& task) override;
  std::vector<std::string> unfinished() const override;
  sim_time busy_until() const override;

 protected:
  /// `sockets` names its ports. `queue` is the length of each processor's.
  network_node(const sc_core::sc_module_name& name, const std::vector<std::string>& sockets,
               node_role role, std::uint32_t queue);

  /// A packet from its own routine, at the kernel's time.
  virtual void emit(packet&& message) = 0;
  /// Whether `emit` would only hand the packet to a link, so that it need not wait for the kernel.
  virtual bool emits_ahead() const { return false; }

  /// Gives the packet to the routine if that wants it, and else to the next link.
  void dispatch(packet&& message, sim_time time, bool may_intercept);

  counter dropped_{*this, "dropped", "packets", "Packets that found one of its queues full"};

 private:
  struct processor {
    processor(network_node& owner, std::size_t index);

    waiting_line line;
    sim_time free_at{};
    packet_pipe output;
    utilization busy;
  };

  void end_of_elaboration() override;
  void start_of_simulation() override;
  void open_network();
  void process(const packet& message, sim_time time);
  template <class Call>
  void run(processor& chosen, sim_time start, Call call);

  address self() const final { return static_cast<address>(task_.number); }
  node_role role() const final { return role_; }
  path_cost cost_to(address destination) const final { return routes_.at(destination).cost; }
  address next_hop(address destination) const final;
  void install(routine& code) final;
  instruments& statistics_owner() final { return *this; }
  sim_time now() const final { return now_; }
  void spend(sim_time duration) final;
  void send(packet message) final;

  node_role role_;
  std::uint32_t queue_;
  assignment task_{};
  std::deque<target_socket<trunk_protocol>> ports_;
  std::vector<route> routes_;
  std::vector<trunk_protocol::backward*> next_link_;  // by destination
  routine* routine_ = nullptr;
  std::deque<processor> processors_;
  processor* running_ = nullptr;
  sim_time now_{};
  bool sends_ahead_ = false;
  alarm_clock alarm_;

  counter processed_{*this, "processed", "packets", "Packets that its routine took"};
};

}  // namespace linkwave::active
