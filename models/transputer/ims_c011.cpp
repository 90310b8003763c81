#include "models/transputer/ims_c011.hpp"

namespace linkwave {

void ims_c011::config::declare(parameter_list& parameters) {
  link.declare(parameters);
  parameters.add("mode", mode, {"1", "2"}, "Parallel ports on pins, or registers on a bus");
  parameters.add("base", base, 0, 0xfffc, "In mode 2, the first of its four I/O ports");
  parameters.add("access_time", access_time, "In mode 2, a bus cycle to one of them");
}

void ims_c011::config::check(const site& where) const {
  link.check();
  if (mode != host_mode::registers &&
      where.size_of("bus") + where.size_of("input_int") + where.size_of("output_int") > 0) {
    throw value_error("its bus and interrupts need `mode: 2`", {"mode"});
  }
}

std::vector<port_spec> ims_c011::ports() {
  return {
      link_port_spec("link", "The serial link"),
      target_port<io_protocol>("bus", "Mode 2: its registers", port_arity::optional),
      initiator_port<irq_protocol>("input_int", "Mode 2: data is present", port_arity::optional),
      initiator_port<irq_protocol>("output_int", "Mode 2: output is ready", port_arity::optional)};
}

ims_c011::ims_c011(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name), link(*this, "link", checked(settings, where).link, probe_view::shown) {
  if (settings.mode == host_mode::registers) {
    registers_.emplace(*this, link, settings.base, settings.access_time);
  } else {
    pins_.emplace(*this, link);
  }
}

}  // namespace linkwave
