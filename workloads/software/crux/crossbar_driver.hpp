// The control node's primitives for the crossbar. In a cascade, a circuit between two leaves takes
// the lowest spine that is free at both, and a command to each of its three chips.
// Source: Alves da Silva (1996), section 6.1.
#pragma once

#include "models/core/probe.hpp"
#include "models/core/statistics.hpp"
#include "models/parts/clos_layout.hpp"
#include "models/protocols/node.hpp"

namespace linkwave::crux {

enum class disconnect_command : std::uint8_t { free, sent };

class crossbar_driver {
 public:
  crossbar_driver(instruments& owner, disconnect_command disconnects);
  void start(computer& cpu, std::uint32_t links);

  void CB_Conecta(std::uint32_t one, std::uint32_t other);
  void CB_Desconecta(std::uint32_t one, std::uint32_t other);

 private:
  /// Sends the command to each chip of the circuit.
  void configure(c004_command command, std::uint32_t one, std::uint32_t other);
  void instruct(std::uint32_t chip, c004_command command, std::uint32_t one, std::uint32_t other);

  disconnect_command disconnects_;
  computer* cpu_ = nullptr;
  clos_layout layout_{1};
  std::vector<std::uint32_t> spines_in_use_;  // by leaf, a bit each
  std::vector<std::uint32_t> spine_of_;       // by link
  std::uint32_t selected_chip_ = 0;
  std::uint32_t circuits_ = 0;
  sim_time in_use_since_{};
  counter bytes_;
  utilization in_use_;
  probe circuits_probe_;
};

}  // namespace linkwave::crux
