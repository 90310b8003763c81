// The IMS C011 link adaptor. In mode 1 it has two parallel ports, each with a four-phase handshake.
// In mode 2 it has four registers on a processor's bus, and two interrupt outputs.
// Left out: its clock, and the timing of mode 2's own bus pins.
// Sources: the INMOS data sheet (1995); Alves da Silva (1996), section 5.1.1.4.
#pragma once

#include "models/transputer/c011_ports.hpp"
#include "models/transputer/c011_registers.hpp"

namespace linkwave {

class ims_c011 : public component {
 public:
  enum class host_mode : std::uint8_t { parallel_ports, registers };

  struct config {
    link_settings link;
    host_mode mode = host_mode::parallel_ports;
    std::uint16_t base = 0x150;
    sim_time access_time = 720ns;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  ims_c011(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  /// In mode 1, the pins. In mode 2, the bus and the interrupt outputs.
  c011_ports& pins() { return pins_.value(); }
  c011_registers& registers() { return registers_.value(); }

  link_port link;

 private:
  std::optional<c011_ports> pins_;
  std::optional<c011_registers> registers_;
};

}  // namespace linkwave
