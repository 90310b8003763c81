#include "models/transputer/link_switch.hpp"

namespace linkwave {
namespace {

[[noreturn, gnu::noinline]] void refuse_fan_out(const link_port& input) {
  throw module_error(input.name(), "an input with several outputs needs the pin level", {"level"});
}

}  // namespace

link_switch::link_switch(component& owner, const std::string& name, std::uint32_t links,
                         link_settings settings, sim_time delay)
    : delay_(delay), drives_pins_(settings.level == link_level::pin), state_(links) {
  for (std::uint32_t i = 0; i < links; ++i) {
    link_end& end = ends_.emplace_back(*this, i, owner, socket_name(name, i), settings);
    if (!drives_pins_) continue;
    owner.spawn_method(socket_name(name + "_repeater", i).c_str(), [this, &end] { repeat(end); });
  }
}

void link_switch::repeat(link_end& input) {
  if (input.port.in.size() == 0) return;
  for (const std::uint32_t output : state_.outputs_of(input.number)) {
    ends_[output].port.out.drive(input.port.in->read(), kernel_time() + delay_);
  }
  sc_core::next_trigger(input.port.in->value_changed_event());
}

link_route link_switch::link_end::onward() {
  if (sink == nullptr) return {};
  if (has_other_sinks) refuse_fan_out(port);
  const link_route rest = sink->follow();
  return {rest.end, rest.delay + delay};
}

void link_switch::note_sinks(std::uint32_t input) {
  const auto sinks = state_.outputs_of(input);
  link_end& end = ends_[input];
  end.sink = sinks.empty() ? nullptr : &ends_[sinks.front()].port;
  end.has_other_sinks = sinks.size() > 1;
}

void link_switch::connect(std::uint32_t input, std::uint32_t output, sim_time time) {
  disconnect(output, time);
  state_.connect(input, output);
  note_sinks(input);
}

void link_switch::disconnect(std::uint32_t output, sim_time time) {
  if (!state_.disconnect(output)) return;
  note_sinks(state_.selection(output));
  if (drives_pins_) ends_[output].port.out.drive(false, time + delay_);
}

}  // namespace linkwave
