#include "models/cpu/i8259.hpp"

#include <bit>

#include "models/kernel/scheduling.hpp"

namespace linkwave {
namespace {

constexpr std::uint32_t read_requests = 0x0a;
constexpr std::uint32_t read_in_service = 0x0b;
constexpr std::uint32_t specific_end = 0x60;

}  // namespace

void i8259::config::declare(parameter_list& parameters) {
  parameters.add("access_time", access_time, "A bus cycle to one of its ports");
}

void i8259::config::check(const site& where) {
  if (where.size_of("irq") > levels) throw value_error("it has only 8 inputs");
}

std::vector<port_spec> i8259::ports() {
  return {target_port<io_protocol>("bus", "Ports 0x20 and 0x21"),
          target_port<interrupt_protocol>("cpu", "The processor's INTR"),
          target_port<irq_protocol>("irq", "Its inputs, by falling priority", port_arity::array)};
}

i8259::i8259(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name), config_(checked(settings, where)) {
  for (unsigned level = 0; level < levels; ++level) inputs_.emplace_back(*this, level);
}

unsigned i8259::eligible() const {
  const unsigned above_service = (in_service_ & -in_service_) - 1;
  return requested_ & ~masked_ & above_service;
}

void i8259::request(unsigned level, sim_time from) {
  from_[level] = from;
  requested_ = (requested_ & ~(1U << level)) | (from == never ? 0 : 1U << level);
  if ((eligible() >> level & 1U) != 0) cpu->raised(from);
}

sim_time i8259::raised_at() const {
  sim_time first = never;
  for (unsigned left = eligible(); left != 0; left &= left - 1) {
    first = std::min(first, from_[std::countr_zero(left)]);
  }
  return first;
}

unsigned i8259::acknowledge(sim_time now) {
  unsigned left = eligible();
  while (from_.at(std::countr_zero(left)) > now) left &= left - 1;
  const unsigned chosen = left & -left;
  requested_ &= ~chosen;
  in_service_ |= chosen;
  ++interrupts_;
  return static_cast<unsigned>(std::countr_zero(chosen));
}

sim_time i8259::in(std::uint16_t port, std::uint32_t& value, sim_time now) {
  now += config_.access_time;
  value = port == pic_port::mask ? masked_ : in_service_;
  if (port == pic_port::mask || shows_in_service_) return now;
  synchronize(now, turn::processor);
  value = requested_;
  for (unsigned level = 0; level < levels; ++level) {
    if (from_[level] > now) value &= ~(1U << level);
  }
  return now;
}

sim_time i8259::out(std::uint16_t port, std::uint32_t value, sim_time now) {
  if (port == pic_port::mask) {
    masked_ = value & 0xffU;
  } else if (value == pic_port::end_of_interrupt) {
    in_service_ &= in_service_ - 1;
  } else if (value - specific_end < levels) {
    in_service_ &= ~(1U << (value - specific_end));
  } else if (value == read_requests || value == read_in_service) {
    shows_in_service_ = value == read_in_service;
  } else {
    no_such_port(port);
  }
  return now + config_.access_time;
}

}  // namespace linkwave
