// A worker's board. Module 1 pulses INTRtc, and turns INTRct into an interrupt. A byte in module 0
// and a word on the service bus interrupt too, so that a node can be called while it computes.
// Source: Alves da Silva (1996), sections 5.1.1.6 and 6.1.
#pragma once

#include "models/transputer/interface_board.hpp"

namespace linkwave {

class worker_board : public interface_board, control_lines_protocol::backward {
 public:
  using config = board_settings;

  worker_board(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  initiator_socket<control_lines_protocol> control{"control", *this};
  /// In the order of `board_irq`.
  initiator_socket<irq_protocol> intr_irq{"intr_irq", *this};
  initiator_socket<irq_protocol> service_irq{"service_irq", *this};
  initiator_socket<irq_protocol> link_irq{"link_irq", *this};

 private:
  void expect_node(std::uint32_t number) override;
  sim_time in(std::uint16_t port, std::uint32_t& value, sim_time now) override;
  sim_time out(std::uint16_t port, std::uint32_t value, sim_time now) override;
  void intr_ct(sim_time time) override;
  void word_offered(std::uint32_t word, sim_time time) override;

  std::uint32_t word_ = 0;
  sim_time input_signaled_ = never;
  probe intr_tc_probe_{*this, "INTRtc", probe_style::wire, "It calls the control node",
                       probe_view::shown};
  probe intr_ct_probe_{*this, "INTRct", probe_style::wire, "The control node answers",
                       probe_view::shown};
};

}  // namespace linkwave
