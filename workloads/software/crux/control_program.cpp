#include "workloads/software/crux/control_program.hpp"

#include "workloads/software/crux/link_primitives.hpp"

namespace linkwave::crux {

void control_program::config::declare(parameter_list& parameters) {
  protocol.declare(parameters);
  parameters.add("table_time", table_time, "Consulting and updating the table, for a connection");
  parameters.add("disconnect_command", disconnects, {"free", "sent"},
                 "Whether command 6 takes no time, or goes over the configuration link");
}

std::vector<port_spec> control_program::ports() {
  return {initiator_port<node_protocol>("cpu", "The processor that it runs on")};
}

control_program::control_program(const sc_core::sc_module_name& name, const config& settings,
                                 const site& where)
    : component(name), config_(checked(settings, where)) {
  control_bytes_.about->headline = "control_bytes";
  busy_.about->headline = "control_utilization";
}

void control_program::assign(const assignment& task) {
  if (task.number + 1 != task.hosts.size()) {
    throw value_error("the control node must be the last node of the platform");
  }
  task_ = task;
  table_.emplace(config_.protocol.policy, task.number, task.workers);
  for (const std::uint32_t node : task.work->layout().participants) table_->boot(node);
  spawn_thread("run", [this] { run(); });
}

[[gnu::flatten]] void control_program::run() {
  cpu_ = cpu.operator->();
  cpu_->boot(task_, false);
  crossbar_.start(*cpu_, task_.number + 1);
  if (!protocol().uses_interrupts()) cpu_->out(pic_port::mask, 0xff);
  for (;;) {
    const std::uint16_t node = C_ReceiveAny();
    // The kernel stands where the interrupt was taken, or the poll was answered.
    const sim_time began = kernel_time();
    step_probe_.set(began, step::identify);
    cpu_->switch_to(privilege::system);
    serve(node);
    hang_up();
    if (protocol().uses_interrupts()) cpu_->end_interrupt();
    ++requests_;
    busy_.add(began, cpu_->now());
    show(step::idle);
    cpu_->rest();
  }
}

/// With interrupts this is the start of C_ReceiveIntAny.
std::uint16_t control_program::C_ReceiveAny() {
  if (!protocol().uses_interrupts()) {
    return static_cast<std::uint16_t>(cpu_->in(board_port::service_node));
  }
  cpu_->halt();
  return static_cast<std::uint16_t>(cpu_->in(board_port::attention));
}

void control_program::serve(std::uint16_t node) {
  // INTRtc from a connected node can mean only one thing.
  if (protocol().uses_interrupts() && table_->is_connected(node)) return release(node);
  const request wish = fetch_request(node);
  switch (wish.kind) {
    case service::disconnect:
      return release(node);
    case service::allocate:
      C_Send(node, {notice::answer, table_->allocate(wish.node, node)});
      return;
    case service::deallocate:
      table_->deallocate(node);
      return C_Send(node, {notice::answer});
    default:
      table_->enqueue(node, wish);
      return try_to_connect(node);
  }
}

request control_program::fetch_request(std::uint16_t node) {
  control_bytes_ += service_request_bytes;
  if (!protocol().uses_bus()) C_Send(node, {notice::query});
  show(step::request);
  if (!protocol().uses_bus()) return request::unpack(receive_number(*cpu_, service_request_bytes));
  if (protocol().uses_interrupts()) cpu_->out(board_port::service_node, node);
  return request::unpack(cpu_->in(board_port::service_data));
}

void control_program::release(std::uint16_t node) {
  if (const auto peer = table_->release(node)) {
    show(step::configure);
    crossbar_.CB_Desconecta(node, *peer);
  }
  confirm(node);
  if (protocol().is_forced()) try_to_connect(node);
}

void control_program::try_to_connect(std::uint16_t node) {
  const auto found = table_->connect(node);
  if (!found) return;
  if (found->announce) C_Send(found->called, {notice::caller, found->caller});
  // The called node may have asked for something meanwhile. It will ask again afterward.
  if (protocol().is_forced()) cpu_->out(board_port::attention, found->called);
  hang_up();
  show(step::table);
  cpu_->spend(config_.table_time);
  show(step::configure);
  crossbar_.CB_Conecta(found->caller, found->called);
  ++connections_;
  confirm(found->caller, found->called);
}

void control_program::C_Send(std::uint16_t node, word message) {
  control_bytes_ += service_word_bytes;
  if (!protocol().uses_bus()) dial(node);
  show(step::tell);
  if (!protocol().uses_bus()) return send_number(*cpu_, message.packed(), service_word_bytes);
  cpu_->out(board_port::service_node, node);
  cpu_->out(board_port::service_data, message.packed());
}

void control_program::confirm(std::uint16_t node, std::uint16_t other) {
  show(step::confirm);
  if (protocol().uses_interrupts()) return INTRct(node, other);
  C_Send(node, {notice::done});
  if (other != no_node) C_Send(other, {notice::done});
}

/// Both must hear at once, or one's first byte could pass for a word from the control node.
void control_program::INTRct(std::uint16_t node, std::uint16_t other) {
  const auto write = [&](std::uint32_t of_node, std::uint32_t more) {
    cpu_->out(static_cast<std::uint16_t>(board_port::interrupts + of_node / 8),
              1U << of_node % 8U | more);
  };
  if (node / 8 == other / 8) return write(node, 1U << other % 8U);
  if (other != no_node) write(other, board_port::hold_pulses);
  write(node, 0);
}

void control_program::dial(std::uint16_t node) {
  if (dialed_ == node) return;
  hang_up();
  show(step::configure);
  crossbar_.CB_Conecta(task_.number, dialed_ = node);
}

void control_program::hang_up() {
  if (dialed_ == no_node) return;
  show(step::configure);
  crossbar_.CB_Desconecta(task_.number, std::exchange(dialed_, no_node));
}

}  // namespace linkwave::crux
