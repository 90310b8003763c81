#include "models/cpu/i486.hpp"

#include <fmt/core.h>

namespace linkwave {

void i486::config::declare(parameter_list& parameters) {
  core.declare(parameters);
  parameters.add("ram", ram, kibibytes(64), mebibytes(4096), "Limits a program and its messages");
  parameters.add("in_time", in_time, "An IN instruction, without its bus cycle");
  parameters.add("out_time", out_time, "An OUT instruction, without its bus cycle");
  parameters.add("interrupt_time", interrupt_time, "Entering an interrupt");
  parameters.add("return_time", return_time, "Returning from one");
}

std::vector<port_spec> i486::ports() {
  return {target_port<node_protocol>("software", "From the system that runs on it"),
          initiator_port<memory_protocol>("memory", "To its cache"),
          initiator_port<io_protocol>("io", "To the devices on its bus", port_arity::array),
          initiator_port<interrupt_protocol>("intr", "To its interrupt controller")};
}

i486::i486(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : processor_core(name, checked(settings, where).core),
      ram_(settings.ram),
      in_time_(i486::time_of(settings.in_time)),
      out_time_(i486::time_of(settings.out_time)),
      interrupt_time_(i486::time_of(settings.interrupt_time)),
      return_time_(i486::time_of(settings.return_time)) {
  for (std::uint32_t i = 0; i < where.size_of("io"); ++i) {
    io.emplace_back(socket_name("io", i), static_cast<no_calls&>(*this));
  }
}

void i486::end_of_elaboration() {
  for (auto& socket : io) {
    const port_range own = socket->decoded();
    for (const auto& [other, device] : devices_) {
      if (own.first > other.last || other.first > own.last) continue;
      throw module_error(
          name(),
          fmt::format("two of its devices decode port {:#x}", std::max(own.first, other.first)),
          {"base"});
    }
    devices_.emplace_back(own, socket.operator->());
  }
}

std::vector<unused_parameter> i486::unused() const {
  if (has_cycles_) return {};
  return {{"clock", "the workload gives its work as time, and so does this timing"}};
}

sim_time i486::time_of(const delay& duration) {
  has_cycles_ = has_cycles_ || duration.cycles > 0;
  return clock_.time_of(duration);
}

void i486::expect_node(std::uint32_t number) {
  for (auto& socket : io) socket->expect_node(number);
}

void i486::boot(const assignment& task, bool counts) {
  counts_ = counts;
  begin(task);
  rest();
}

void i486::switch_to(privilege level) {
  level_ = level;
  if (level != privilege::system && std::exchange(counts_, false)) breakdown_.set_headlines();
  enter(level == privilege::system ? state::sync : state::busy);
}

[[gnu::always_inline]] inline void i486::advance_to(sim_time time) {
  if (time > longest_run) run_too_long();
  if (state_ == state::sync) breakdown_.add_stall(state::sync, now_, time);
  if (state_ == state::idle) breakdown_.add_rest(now_, time);
  now_ = time;
}

void i486::execute(std::span<const operation> batch) {
  has_cycles_ = has_cycles_ || !batch.empty();
  may_hold_writes_ = may_hold_writes_ || !batch.empty();
  if (level_ != privilege::interruptible) {
    execute_batch(batch);
    return spend({});
  }
  for (const operation& next : batch) {
    const bool computes = next.kind == operation_kind::compute;
    spend(computes ? clock_.time_of(cycles(next.value)) : sim_time::zero());
    may_hold_writes_ = true;
    if (!computes) execute_batch({&next, 1});
  }
}

void i486::spend(sim_time duration) {
  if (duration > longest_run - now_) run_too_long();
  if (level_ != privilege::interruptible) {
    advance_to(now_ + duration);
    if (level_ == privilege::user && now_ >= horizon()) synchronize(now_, turn::processor);
    return;
  }
  for (sim_time end = now_ + duration; sleep_until(end); end = now_ + duration) {
    duration = end - now_;
    switch_to(privilege::system);
    software->interrupted(enter_interrupt());
    switch_to(privilege::interruptible);
  }
}

void i486::interact(const operation& /*next*/) {
  throw std::logic_error("an i486 leaves locks, barriers and messages to its software");
}

void i486::rest() {
  if (std::exchange(may_hold_writes_, false)) fence();
  level_ = privilege::system;
  enter(state::idle);
}

[[gnu::noinline]] void i486::prepare_for_access() {
  if (std::exchange(may_hold_writes_, false)) {
    fence();
    switch_to(level_);
  }
  if (config_.lockstep) synchronize(now_, turn::processor);
}

[[gnu::always_inline]] inline io_protocol::forward& i486::begin_access(std::uint16_t port) {
  if (may_hold_writes_ || config_.lockstep) prepare_for_access();
  for (const auto& [range, device] : devices_) {
    if (port >= range.first && port <= range.last) return *device;
  }
  no_such_port(port);
}

[[gnu::flatten]] std::uint32_t i486::in(std::uint16_t port) {
  io_protocol::forward& device = begin_access(port);
  std::uint32_t value = 0;
  advance_to(device.in(port, value, now_ + in_time_));
  ++accesses_;
  return value;
}

[[gnu::flatten]] void i486::out(std::uint16_t port, std::uint32_t value) {
  io_protocol::forward& device = begin_access(port);
  advance_to(device.out(port, value, now_ + out_time_));
  ++accesses_;
}

[[gnu::flatten]] void i486::in_block(std::uint16_t port, const polled_block& block) {
  io_protocol::forward& device = begin_access(port);
  advance_to(device.in_block(port, block, {in_time_, in_time_}, now_));
  accesses_ += block.length;
}

[[gnu::flatten]] void i486::out_block(std::uint16_t port, const polled_block& block) {
  io_protocol::forward& device = begin_access(port);
  advance_to(device.out_block(port, block, {in_time_, out_time_}, now_));
  accesses_ += block.length;
}

[[gnu::flatten]] unsigned i486::halt() {
  sleep_until(never);
  return enter_interrupt();
}

/// Returns whether an interrupt has ended the sleep.
bool i486::sleep_until(sim_time limit) {
  for (;;) {
    wakeup_.reset();
    wakeup_.announce(std::max(now_, std::min(limit, intr->raised_at())));
    asleep_ = true;
    wakeup_.wait(turn::processor);
    asleep_ = false;
    advance_to(kernel_time());
    // The request that woke it may have been withdrawn since.
    if (intr->raised_at() <= now_) return true;
    if (now_ >= limit) return false;
  }
}

void i486::raised(sim_time time) {
  if (asleep_) wakeup_.announce(std::max({time, now_, kernel_time()}));
}

unsigned i486::enter_interrupt() {
  const unsigned irq = intr->acknowledge(now_);
  advance_to(now_ + interrupt_time_);
  return irq;
}

[[gnu::flatten]] void i486::end_interrupt() {
  out(pic_port::command, pic_port::end_of_interrupt);
  advance_to(now_ + return_time_);
}

}  // namespace linkwave
