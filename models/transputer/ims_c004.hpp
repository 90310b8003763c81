// The IMS C004: a crossbar for 32 links, which obeys commands on a 33rd. Left out: the jitter of
// its delay. Sources: the INMOS data sheet; Alves da Silva (1996), section 5.1.1.3 and Table 1.
#pragma once

#include "models/core/statistics.hpp"
#include "models/parts/clos_layout.hpp"
#include "models/protocols/board.hpp"
#include "models/transputer/link_engine.hpp"
#include "models/transputer/link_switch.hpp"

namespace linkwave {

class ims_c004 : public component, stream_host {
 public:
  struct config {
    link_settings link;

    void declare(parameter_list& parameters) { link.declare(parameters); }
    void check(const site& where) const;
  };

  ims_c004(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  link_port& link(std::uint32_t index) { return switch_.link(index); }
  /// Carries out a whole command, as the configuration link does.
  void obey(const switch_command& command, sim_time time);

  link_port config_link;
  /// While it is high, every output is disconnected and commands have no effect.
  input_pin<bool> Reset{"Reset"};

 private:
  void end_of_elaboration() override;
  void sent(sim_time /*time*/) override {}
  void byte_waiting(std::uint8_t /*byte*/, sim_time /*time*/) override {}
  void received(sim_time time) override;
  void disconnect_all(sim_time time);

  link_switch switch_;
  std::unique_ptr<byte_stream> engine_;
  switch_command command_{};
  std::uint8_t latest_ = 0;
  std::size_t command_bytes_ = 0;
  std::uint8_t answer_ = 0;
  counter commands_{*this, "commands", "commands", "Commands obeyed"};
};

}  // namespace linkwave
