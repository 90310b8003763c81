#include "models/ethernet/medium.hpp"

namespace linkwave::ethernet {

void cable_settings::declare(parameter_list& parameters) {
  parameters.add("rate", rate, bit_rate{10'000}, gigabits_per_second(1000), "The rate of bits");
  parameters.add("latency", latency,
                 "A signal's time along a switch's cable, or between two stations of a segment");
}

std::vector<port_spec> medium::ports() {
  return {target_port<cable_protocol>("port", "An interface", port_arity::array)};
}

medium::medium(const sc_core::sc_module_name& name, const site& where) : component(name) {
  for (std::uint32_t index = 0; index < where.size_of("port"); ++index) {
    cables_.push_back(std::make_unique<cable_end>(*this, index));
  }
}

void medium::cable_end::attach(std::uint32_t address) {
  if (address >= owner.port_of_.size()) owner.port_of_.resize(address + 1, no_port);
  owner.port_of_[address] = index;
}

}  // namespace linkwave::ethernet
