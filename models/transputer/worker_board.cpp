#include "models/transputer/worker_board.hpp"

namespace linkwave {

std::vector<port_spec> worker_board::ports() {
  return ports_with(
      {initiator_port<control_lines_protocol>("control", "To the control node's board"),
       initiator_port<irq_protocol>("intr_irq", "INTRct has pulsed"),
       initiator_port<irq_protocol>("service_irq", "The service bus offers a word"),
       initiator_port<irq_protocol>("link_irq", "Module 0 holds a byte")});
}

worker_board::worker_board(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : interface_board(name, checked(settings, where)) {
  module_0_.flags().on_change = [this] {
    const sim_time present = module_0_.flags().input_present_at();
    if (std::exchange(input_signaled_, present) != present) link_irq->request(present);
  };
}

void worker_board::expect_node(std::uint32_t number) {
  interface_board::expect_node(number);
  expect_place("line of the control node's board", number, control->line());
  expect_place("intr_irq", static_cast<unsigned>(board_irq::module_1), intr_irq->level());
  expect_place("service_irq", static_cast<unsigned>(board_irq::service_bus), service_irq->level());
  expect_place("link_irq", static_cast<unsigned>(board_irq::link_input), link_irq->level());
}

sim_time worker_board::in(std::uint16_t port, std::uint32_t& value, sim_time now) {
  if (port != board_port::service_data) return interface_board::in(port, value, now);
  value = word_;
  now += settings_.read_time * service_word_bytes;
  control->word_taken(now);
  return now;
}

sim_time worker_board::out(std::uint16_t port, std::uint32_t value, sim_time now) {
  if (port == board_port::service_data) {
    now += settings_.write_time * service_request_bytes;
    control->request_latched(value, now);
    return now;
  }
  if (port != board_port::attention) return interface_board::out(port, value, now);
  intr_tc_probe_.pulse(now, now + settings_.signal_time, true);
  control->intr_tc(now + settings_.signal_time);
  return now + settings_.signal_time;
}

void worker_board::intr_ct(sim_time time) {
  intr_ct_probe_.pulse(std::max(time - settings_.signal_time, kernel_time()), time, true);
  intr_irq->request(time);
}

void worker_board::word_offered(std::uint32_t word, sim_time time) {
  word_ = word;
  service_irq->request(time);
}

}  // namespace linkwave
