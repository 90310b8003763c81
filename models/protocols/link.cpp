#include "models/protocols/link.hpp"

#include <fmt/core.h>

#include <cmath>

namespace linkwave {
namespace {

constexpr bit_rate standard_rate = megabits_per_second(10);
constexpr bit_rate double_rate = megabits_per_second(20);

link_port& port_behind(sc_core::sc_object& socket) {
  const auto* connector = dynamic_cast<link_connector*>(&socket);
  return connector == nullptr ? dynamic_cast<link_port&>(socket) : connector->port;
}

constexpr protocol inmos_link{"link", [](sc_core::sc_object& one, sc_core::sc_object& other) {
                                port_behind(one).bind(port_behind(other));
                              }};

}  // namespace

void link_settings::declare(parameter_list& parameters) {
  parameters.add("level", level, {"transaction", "pin"}, "Whole blocks, or every bit on signals");
  parameters.add("rate", rate, standard_rate, double_rate, "10Mb/s or 20Mb/s");
}

void link_settings::check() const {
  if (rate != standard_rate && rate != double_rate) {
    throw value_error("an INMOS link runs at 10Mb/s or 20Mb/s, not " + to_text(rate), {"rate"});
  }
}

sim_time link_settings::bits(double count) const {
  return sim_time{std::llround(count * static_cast<double>(transfer_time(1, rate).count()))};
}

link_port::link_port(component& owner, const std::string& name, link_settings settings,
                     probe_view view)
    : sc_object(name.c_str()),
      in((name + "_in").c_str()),
      out(owner, name + "_out", "The serial line that it drives", view),
      settings_(settings) {
  if (settings.level == link_level::pin) out.power_up();
}

void link_port::bind(link_port& other) {
  if (settings_ != other.settings_) {
    throw module_error(name(), fmt::format("its level or rate differs from {}'s", other.name()),
                       {"level", "rate"});
  }
  peer_ = &other;
  other.peer_ = this;
  in.bind(other.out);
  other.in.bind(out);
}

port_spec link_port_spec(std::string name, std::string description, port_arity arity) {
  return {std::move(name), &inmos_link, port_role::peer, arity, std::move(description)};
}

}  // namespace linkwave
