#include "models/transputer/link_switch.hpp"

namespace linkwave {

link_switch::link_switch(component& owner, const std::string& name, std::uint32_t links,
                         link_settings settings, sim_time delay)
    : delay_(delay), drives_pins_(settings.level == link_level::pin) {
  for (std::uint32_t i = 0; i < links; ++i) {
    link_end& end = ends_.emplace_back(*this, owner, socket_name(name, i), settings);
    if (!drives_pins_) continue;
    owner.spawn_method(socket_name(name + "_repeater", i).c_str(), [this, &end] { repeat(end); });
  }
}

void link_switch::repeat(link_end& input) const {
  if (input.port.in.size() == 0) return;
  for (link_end* sink : input.sinks) {
    sink->port.out.drive(input.port.in->read(), kernel_time() + delay_);
  }
  sc_core::next_trigger(input.port.in->value_changed_event());
}

link_route link_switch::link_end::onward() {
  if (sinks.empty()) return {};
  if (sinks.size() > 1) {
    throw module_error(port.name(), "an input with several outputs needs the pin level", {"level"});
  }
  link_route route = sinks.front()->port.follow();
  route.delay += parent.delay_;
  return route;
}

void link_switch::connect(std::uint32_t input, std::uint32_t output, sim_time time) {
  disconnect(output, time);
  link_end& sink = ends_[output];
  sink.source = input;
  sink.connected = true;
  ends_[input].sinks.push_back(&sink);
}

void link_switch::disconnect(std::uint32_t output, sim_time time) {
  link_end& sink = ends_[output];
  if (!std::exchange(sink.connected, false)) return;
  std::erase(ends_[sink.source].sinks, &sink);
  if (drives_pins_) sink.port.out.drive(false, time + delay_);
}

}  // namespace linkwave
