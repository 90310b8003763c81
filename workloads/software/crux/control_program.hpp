// The software of the control node. It serves one node at a time: it fetches a request, keeps it in
// the connection table until it can be met, configures the crossbar and tells both nodes.
// Source: Alves da Silva (1996), sections 5.1 and 6.1.
#pragma once

#include "models/kernel/component.hpp"
#include "workloads/software/crux/connection_table.hpp"
#include "workloads/software/crux/crossbar_driver.hpp"

namespace linkwave::crux {

/// Its number, which is its link on the crossbar, is the machine's last.
class control_program : public component, public workload_host, node_protocol::backward {
 public:
  struct config {
    protocol_settings protocol;
    sim_time table_time = 2us;
    disconnect_command disconnects = disconnect_command::sent;

    void declare(parameter_list& parameters);
  };

  control_program(const sc_core::sc_module_name& name, const config& settings,
                  const site& where = {});
  static std::vector<port_spec> ports();

  void assign(const assignment& task) override;
  bool is_worker() const override { return false; }
  const protocol_settings& protocol() const { return config_.protocol; }

  initiator_socket<node_protocol> cpu{"cpu", *this};

 private:
  enum class step : std::uint8_t { idle, identify, configure, request, tell, table, confirm };

  void end_of_elaboration() override {
    if (task_.work != nullptr) cpu->expect_node(task_.number);
  }
  void interrupted(unsigned /*irq*/) override {}
  [[noreturn]] void run();
  std::uint16_t C_ReceiveAny();
  void serve(std::uint16_t node);
  request fetch_request(std::uint16_t node);
  void release(std::uint16_t node);
  void try_to_connect(std::uint16_t node);

  void C_Send(std::uint16_t node, word message);
  void confirm(std::uint16_t node, std::uint16_t other = no_node);
  void INTRct(std::uint16_t node, std::uint16_t other);
  void dial(std::uint16_t node);
  void hang_up();
  void show(step next) const {
    if (step_probe_.enabled()) step_probe_.set(cpu_->now(), next);
  }

  config config_;
  assignment task_{};
  computer* cpu_ = nullptr;
  std::optional<connection_table> table_;
  crossbar_driver crossbar_{*this, config_.disconnects};
  std::uint16_t dialed_ = no_node;  // whom the control node's own link is connected to
  counter requests_{*this, "requests", "requests", "Requests served, releases included"};
  counter connections_{*this, "connections", "connections", "Connections made between two nodes"};
  counter control_bytes_{*this, "control_bytes", "bytes",
                         "Requests and answers; not empty polls, nor the crossbar's commands"};
  utilization busy_{*this, "utilization", "Share of time spent serving requests"};
  probe step_probe_{*this,
                    "step",
                    {"idle", "identify", "configure", "request", "tell", "table", "confirm"},
                    "The step of the protocol",
                    probe_view::shown};
};

}  // namespace linkwave::crux
