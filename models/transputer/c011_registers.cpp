#include "models/transputer/c011_registers.hpp"

namespace linkwave {

c011_registers::c011_registers(component& owner, link_port& link, std::uint16_t base,
                               sim_time access_time)
    : base_(base),
      flags_({access_time, access_time, access_time}),
      engine_(make_link_engine(owner, link, flags_)) {
  flags_.drive(*engine_);
  flags_.on_change = [this] { update_interrupts(); };
}

sim_time c011_registers::in(std::uint16_t port, std::uint32_t& value, sim_time now) {
  if (port == base_ + input_data) return flags_.read(value, now);
  if (port == base_ + output_data) no_such_port(port);
  now = flags_.await_status(now);
  const bool is_input = port == base_ + input_status;
  const bool flag = (is_input ? flags_.input_present_at() : flags_.output_ready_at()) <= now;
  const bool enabled = is_input ? input_enabled_ : output_enabled_;
  value = (flag ? 1U : 0U) | (enabled ? 2U : 0U);
  return now;
}

sim_time c011_registers::out(std::uint16_t port, std::uint32_t value, sim_time now) {
  if (port == base_ + output_data) return flags_.write(value, now);
  if (port == base_ + input_data) no_such_port(port);
  now = flags_.await_status(now);
  (port == base_ + input_status ? input_enabled_ : output_enabled_) = (value & 2U) != 0;
  update_interrupts();
  return now;
}

sim_time c011_registers::in_block(std::uint16_t port, const polled_block& block, polling_cost cost,
                                  sim_time now) {
  if (port != base_ + input_data) no_such_port(port);
  return flags_.read_block(block, cost, now);
}

sim_time c011_registers::out_block(std::uint16_t port, const polled_block& block, polling_cost cost,
                                   sim_time now) {
  if (port != base_ + output_data) no_such_port(port);
  return flags_.write_block(block, cost, now);
}

void c011_registers::update_interrupts() {
  if (input_int.connected()) input_int->request(input_enabled_ ? flags_.input_present_at() : never);
  if (output_int.connected()) {
    output_int->request(output_enabled_ ? flags_.output_ready_at() : never);
  }
}

}  // namespace linkwave
