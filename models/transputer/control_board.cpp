#include "models/transputer/control_board.hpp"

#include <bit>

#include "models/parts/medium_access.hpp"

namespace linkwave {
namespace {

constexpr std::uint32_t lines_per_port = 8;
constexpr std::int64_t poll_bytes = 2;

}  // namespace

void control_board::config::declare(parameter_list& parameters) {
  board_settings::declare(parameters);
  parameters.add("service_byte_time", service_byte_time, "A byte on the service bus");
}

void control_board::config::check(const site& where) const {
  board_settings::check(where);
  if (service_byte_time == sim_time::zero()) {
    throw value_error("a byte on the service bus must take some time", {"service_byte_time"});
  }
  if (where.size_of("node") > lines_per_port * (board_port::last + 1U - board_port::interrupts)) {
    throw value_error("it has interrupt lines for 512 nodes");
  }
}

std::vector<port_spec> control_board::ports() {
  return ports_with(
      {target_port<control_lines_protocol>("node", "From the other boards", port_arity::array),
       link_port_spec("config", "Module 2, to the crossbar's configuration link"),
       initiator_port<chip_select_protocol>("chip_select", "To a cascade of switches"),
       initiator_port<irq_protocol>("irq", "A node has pulsed INTRtc")});
}

control_board::control_board(const sc_core::sc_module_name& name, const config& settings,
                             const site& where)
    : interface_board(name, checked(settings, where)), byte_time_(settings.service_byte_time) {
  for (std::uint32_t i = 0; i < where.size_of("node"); ++i) taps_.emplace_back(*this, i);
  last_polled_ = where.size_of("node") - 1;
}

link_module& control_board::module_at(std::uint16_t port) {
  return port == board_port::config_data ? module_2_ : interface_board::module_at(port);
}

sim_time control_board::in(std::uint16_t port, std::uint32_t& value, sim_time now) {
  switch (port) {
    case board_port::attention:
      value = take_call(now += settings_.read_time);
      return now;
    case board_port::service_node:
      bus_is_used_ = true;
      now = poll(now);
      value = addressed_;
      return now;
    case board_port::service_data:
      value = taps_.at(addressed_).request;
      taps_[addressed_].requested_at = never;
      return now + byte_time_ * service_request_bytes;
    default:
      return interface_board::in(port, value, now);
  }
}

[[gnu::flatten]] sim_time control_board::out(std::uint16_t port, std::uint32_t value,
                                             sim_time now) {
  if (port >= board_port::interrupts) {
    pulse(lines_per_port * (port - board_port::interrupts), value, now += settings_.signal_time);
    return now;
  }
  const auto byte = [&](unsigned index) { return static_cast<std::uint8_t>(value >> 8 * index); };
  switch (port) {
    case board_port::attention:
      forget(value);
      return now + settings_.write_time;
    case board_port::config_chip:
      chip_select->select(value, now += settings_.status_time);
      return now;
    case board_port::config_at_once:
      chip_select->obey({byte(0), byte(1), byte(2)}, now);
      return now;
    case board_port::service_node:
      bus_is_used_ = true;
      addressed_ = value;
      return now + byte_time_;
    case board_port::service_data:
      return offer_word(value, now);
    default:
      return interface_board::out(port, value, now);
  }
}

std::vector<unused_parameter> control_board::unused() const {
  if (bus_is_used_) return {};
  return {{"service_byte_time", "no request went over the service bus"}};
}

void control_board::latch_call(std::uint32_t node, sim_time time) {
  const call latest{time, node};
  const auto place = calls_.insert(std::ranges::upper_bound(calls_, latest), latest);
  if (place == calls_.begin()) update_irq();
}

std::uint32_t control_board::take_call(sim_time now) {
  // No call can still come in ahead of one that the kernel has passed.
  if (calls_.empty() || calls_.front().time > kernel_time()) synchronize(now, turn::processor);
  if (calls_.empty() || calls_.front().time > now) return board_port::nobody;
  const std::uint32_t node = calls_.front().node;
  calls_.erase(calls_.begin());
  update_irq();
  return node;
}

void control_board::forget(std::uint32_t node) {
  taps_.at(node).requested_at = never;
  std::erase_if(calls_, [&](const call& each) { return each.node == node; });
  update_irq();
}

void control_board::pulse(std::uint32_t first_node, std::uint32_t mask, sim_time time) {
  for (std::uint32_t left = mask & 0xffU; left != 0; left &= left - 1) {
    to_pulse_.push_back(&taps_.at(first_node + std::countr_zero(left)));
  }
  if ((mask & board_port::hold_pulses) != 0) return;
  for (tap* each : to_pulse_) each->socket->intr_ct(time);
  to_pulse_.clear();
}

void control_board::tap::request_latched(std::uint32_t value, sim_time time) {
  request = value;
  requested_at = time;
  if (board.polling_from_ != never) board.consider_poll(*this);
}

sim_time control_board::poll(sim_time now) {
  polling_from_ = now;
  bus_done_.reset();
  for (const tap& each : taps_) consider_poll(each);
  bus_done_.wait(turn::processor);
  polling_from_ = never;
  last_polled_ = addressed_;
  return bus_done_.time();
}

/// A node answers yes if its request is latched when its poll begins.
void control_board::consider_poll(const tap& candidate) {
  if (candidate.requested_at == never) return;
  const auto nodes = static_cast<std::uint32_t>(taps_.size());
  const sim_time one_poll = byte_time_ * poll_bytes;
  const std::uint32_t ahead = (candidate.number + nodes - last_polled_ - 1) % nodes;
  const sim_time answered =
      first_turn_from(candidate.requested_at, polling_from_ + one_poll * ahead, one_poll * nodes) +
      one_poll;
  if (answered >= bus_done_.time()) return;
  addressed_ = candidate.number;
  bus_done_.announce(answered);
}

/// The bus has a handshake, so this ends when the node has read the word.
sim_time control_board::offer_word(std::uint32_t word, sim_time now) {
  bus_done_.reset();
  taps_.at(addressed_).socket->word_offered(word, now + byte_time_ * service_word_bytes);
  bus_done_.wait(turn::any);
  return bus_done_.time();
}

}  // namespace linkwave
