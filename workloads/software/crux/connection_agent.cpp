#include "workloads/software/crux/connection_agent.hpp"

#include "workloads/software/crux/link_primitives.hpp"

namespace linkwave::crux {

void kernel_costs::declare(parameter_list& parameters) {
  parameters.add("system_call_time", system_call, "Entering the system");
  parameters.add("message_call_time", message_call, "A Send or Receive, before it asks");
  parameters.add("disconnect_time", disconnect, "A Disconnect, before it asks");
}

connection_agent::connection_agent(instruments& owner, protocol_settings protocol,
                                   kernel_costs costs)
    : protocol_(protocol),
      costs_(costs),
      wait_(owner, "connection_wait_ns", 1ns, "Mean time from a sender's request to a connection"),
      step_probe_(owner, "step", {"none", "asking", "connected", "releasing"},
                  "Where it is with its connection", probe_view::shown) {
  wait_.about->unit = "ns";
  wait_.about->headline = wait_.about->name;
}

void connection_agent::start(computer& cpu) {
  cpu_ = &cpu;
  // The control node then never speaks on the link, and a peer's first byte must not interrupt.
  if (protocol_.uses_bus())
    cpu.out(pic_port::mask, 1U << static_cast<unsigned>(board_irq::link_input));
}

void connection_agent::enter_kernel() {
  cpu_->switch_to(privilege::system);
  cpu_->spend(costs_.system_call + costs_.message_call);
}

void connection_agent::leave_kernel() {
  cpu_->switch_to(protocol_.is_forced() ? privilege::interruptible : privilege::user);
}

connection_agent::connection connection_agent::Connect(request wish) {
  const sim_time began = cpu_->now();
  const word reply = W_SendReceive(wish);
  const bool was_called = reply.kind == notice::caller;
  const std::uint16_t peer = was_called ? await_connection(reply) : wish.node;
  if (wish.is_active()) wait_.record(cpu_->now() - began);
  show(step::connected);
  return {peer, was_called};
}

std::uint16_t connection_agent::await_call() { return await_connection(next_word()); }

std::uint16_t connection_agent::await_connection(word announcement) {
  cpu_->switch_to(privilege::system);
  next_word();
  show(step::connected);
  return announcement.node;
}

void connection_agent::take_call(word announcement) {
  on_call(await_connection(announcement));
  Disconnect();
}

void connection_agent::Disconnect() {
  show(step::releasing);
  cpu_->spend(costs_.disconnect);
  if (protocol_.uses_interrupts()) {
    INTRtc();
  } else {
    cpu_->out(board_port::service_data, request{service::disconnect}.packed());
  }
  next_word();
  show(step::user);
}

std::uint16_t connection_agent::ask(request wish) {
  word reply = W_SendReceive(wish);
  for (; reply.kind == notice::caller; reply = W_SendReceive(wish)) take_call(reply);
  show(step::user);
  return reply.node;
}

word connection_agent::W_SendReceive(request wish) {
  show(step::asking);
  if (protocol_.uses_bus()) cpu_->out(board_port::service_data, wish.packed());
  if (protocol_.uses_interrupts()) INTRtc();
  if (protocol_.uses_bus()) return next_word();
  const word first = word::unpack(receive_number(*cpu_, service_word_bytes));
  if (first.kind != notice::query) return first;
  send_number(*cpu_, wish.packed(), service_request_bytes);
  return next_word();
}

void connection_agent::INTRtc() { cpu_->out(board_port::attention, 0); }

word connection_agent::word_behind(unsigned irq) {
  const auto source = static_cast<board_irq>(irq);
  word heard{notice::done};
  if (source == board_irq::service_bus) heard = word::unpack(cpu_->in(board_port::service_data));
  if (source == board_irq::link_input)
    heard = word::unpack(receive_number(*cpu_, service_word_bytes));
  cpu_->end_interrupt();
  return heard;
}

}  // namespace linkwave::crux
