#include "models/optical/receiver.hpp"

#include <fmt/core.h>

namespace linkwave {

void fixed_receiver::config::declare(parameter_list& parameters) {
  parameters.add("wavelength", wavelength, 0, last_wavelength, "The channel that it listens to");
}

std::vector<port_spec> fixed_receiver::ports() {
  return {target_port<receive_protocol>("host", "From the controller"),
          initiator_port<drop_protocol>("fiber", "To an output of a coupler")};
}

fixed_receiver::fixed_receiver(const sc_core::sc_module_name& name, const config& settings,
                               const site& where)
    : component(name), wavelength_(checked(settings, where).wavelength) {}

void fixed_receiver::identify(std::uint32_t station) {
  fiber->identify(station);
  fiber->select(wavelength_);
}

sim_time fixed_receiver::tune(std::uint32_t channel, sim_time now) {
  if (channel != 0) throw module_error(name(), "a fixed receiver is asked to tune");
  return now;
}

void fixed_receiver::receive(const frame& message, sim_time arrival) {
  ++frames_;
  host->receive(message, arrival);
}

void tunable_receiver::config::declare(parameter_list& parameters) {
  parameters.add("wavelength", wavelength, 0, last_wavelength, "The first channel of its band");
  parameters.add("channels", channels, 1, last_wavelength, "The channels in its band");
  parameters.add("tuning", tuning, "Time to move to another channel");
  parameters.add_clock(clock);
}

tunable_receiver::tunable_receiver(const sc_core::sc_module_name& name, const config& settings,
                                   const site& where)
    : fixed_receiver(name, {settings.wavelength}, where), config_(checked(settings, where)) {}

sim_time tunable_receiver::tune(std::uint32_t channel, sim_time now) {
  if (channel >= config_.channels) {
    throw module_error(name(), fmt::format("channel {} is outside its band", channel),
                       {"channels"});
  }
  if (channel != channel_) {
    channel_ = channel;
    tuned_at_ = now + tuning_time_;
    ++tunings_;
    fiber->select(first_wavelength() + channel);
    channel_probe_.release(now);
    channel_probe_.set(tuned_at_, channel);
  }
  return std::max(now, tuned_at_);
}

}  // namespace linkwave
