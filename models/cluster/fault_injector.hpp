// The faults of one node: crashes and restarts, at given times or at random, and a link that loses
// packets. It stands between the node's transport and its interface, whatever the network.
#pragma once

#include "models/core/probe.hpp"
#include "models/core/random_stream.hpp"
#include "models/core/statistics.hpp"
#include "models/kernel/alarm.hpp"
#include "models/protocols/datagram.hpp"
#include "models/protocols/power.hpp"

namespace linkwave::cluster {

class fault_injector : public component,
                       datagram_protocol::forward,
                       datagram_protocol::backward,
                       power_protocol::backward {
 public:
  /// A time of zero stands for never.
  struct config {
    sim_time crash_at{};
    sim_time restart_at{};
    sim_time mean_uptime{};
    sim_time mean_downtime{};
    percentage loss;
    sim_time loss_from{};
    sim_time loss_until{};

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  fault_injector(const sc_core::sc_module_name& name, const config& settings,
                 const site& where = {});
  static std::vector<port_spec> ports();

  target_socket<datagram_protocol> host{"host", *this};
  initiator_socket<datagram_protocol> network{"network", *this};
  initiator_socket<power_protocol> power{"power", *this};

 private:
  std::uint32_t attach(std::uint32_t address) override { return network->attach(address); }
  void send(datagram_ptr&& packet) override;
  void flush() override { network->flush(); }
  void receive(datagram_ptr&& packet) override;
  void shut_down() override { next_fault_.reset(); }

  bool loses();
  void plan(sim_time fixed, sim_time mean);
  void toggle_power();

  config config_;
  random_stream loss_random_;
  random_stream crash_random_;
  bool is_up_ = true;

  counter crashes_{*this, "crashes", "crashes", "Times that the node has crashed"};
  counter lost_{*this, "lost_packets", "packets", "Packets that the link lost, either way"};
  probe down_{*this, "down", probe_style::wire, "The node has crashed", probe_view::shown};
  alarm_clock next_fault_{*this, "next_fault", turn::buffer, [this] { toggle_power(); }};
};

}  // namespace linkwave::cluster
