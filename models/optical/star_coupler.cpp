#include "models/optical/star_coupler.hpp"

#include <fmt/core.h>

namespace linkwave {
namespace {

/// A transmitter's use of each wavelength in its band.
std::vector<channel_use> each_wavelength(channel_use use) {
  std::vector<channel_use> uses;
  for (std::uint32_t left = std::exchange(use.band, 1); left > 0; --left, ++use.wavelength) {
    uses.push_back(use);
  }
  return uses;
}

}  // namespace

void star_coupler::config::declare(parameter_list& parameters) {
  parameters.add("length", length, meters(0), longest_fiber,
                 "Fiber from any transmitter to any receiver");
  parameters.add("light", light, fastest_light, slowest_light,
                 "Time that light takes in the fiber");
  parameters.add("split", split, 0, 1U << 30U,
                 "Ways that the light is divided; 0 for one to each station");
  light_budget.declare(parameters);
  parameters.add_clock(clock);
}

std::vector<port_spec> star_coupler::ports() {
  return {target_port<launch_protocol>("input", "From transmitters, in the order of their slots",
                                       port_arity::array),
          target_port<drop_protocol>("output", "To receivers", port_arity::array)};
}

star_coupler::star_coupler(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : component(name), config_(checked(settings, where)), seed_(where.seed) {
  for (std::uint32_t i = 0; i < where.size_of("input"); ++i) {
    inputs_.emplace_back(*this, socket_name("input", i));
  }
  for (std::uint32_t i = 0; i < where.size_of("output"); ++i) {
    outputs_.emplace_back(*this, socket_name("output", i));
  }
  spawn_method("deliver", due_, [this] { deliver_due_frames(); });
}

void star_coupler::end_of_elaboration() {
  open_channels();
  for (input_port& port : inputs_) join_channel(port);
  for (auto& [wavelength, channel] : channels_) {
    const random_stream backoff(seed_, fmt::format("{}.{}", name(), wavelength));
    channel.access = make_medium_access(channel.use.access, channel.senders, channel.use.slot,
                                        {channel.rate, flight_, backoff});
    if (!is_contested(channel.use.access)) continue;
    contested_.push_back(&channel);
    channel.sender.about->unreported_from = [access = channel.access.get()] {
      return access->next() == nullptr ? never : access->next()->start;
    };
  }
}

// Each station has one fiber, so the receivers must have said whose they are.
void star_coupler::start_of_simulation() {
  light_path worst{slowest_optical_rate, config_.length, config_.split};
  if (worst.split == 0) worst.split = std::max<std::size_t>(stations_.size(), 1);
  for (const auto& [wavelength, channel] : channels_)
    worst.rate = std::max(worst.rate, channel.rate);
  cost_.assess(inputs_.size() + outputs_.size(), worst);
}

optical_cost::bit_counts star_coupler::count_bits() {
  double sent = 0;
  for (input_port& port : inputs_) sent += static_cast<double>(port.socket->bits_sent());
  return {sent, sent - static_cast<double>(overhead_bits_.value())};
}

void star_coupler::open_channels() {
  std::map<std::uint32_t, channel_use> uses;
  for (input_port& port : inputs_) {
    for (const channel_use& use : each_wavelength(port.socket->use())) {
      uses.try_emplace(use.wavelength, use);
    }
  }
  std::map<std::string, std::uint32_t> labeled;
  for (const auto& [wavelength, use] : uses) {
    const std::string prefix = fmt::format("{}[{}].", use.label, labeled[use.label]++);
    channels_.try_emplace(wavelength, *this, prefix, use, clock_.period());
  }
}

void star_coupler::join_channel(input_port& port) {
  for (const channel_use& use : each_wavelength(port.socket->use())) {
    wavelength_channel& channel = channels_.at(use.wavelength);
    port.band.push_back(&channel);
    channel.rate = std::max(channel.rate, port.socket->rate());
    port.sender = channel.senders++;
    if (port.sender == 0 || (use == channel.use && use.access != access_policy::exclusive))
      continue;
    throw module_error(
        port.socket->path(),
        fmt::format("its light would collide with another transmitter's on "
                    "wavelength {}; senders that share one need the same label and TDMA slots",
                    use.wavelength),
        {"wavelength", "access", "slot", "rate", "label"});
  }
}

void star_coupler::output_port::identify(std::uint32_t number) {
  station = number;
  if (star.stations_.size() <= station) star.stations_.resize(station + 1);
  place = star.stations_[station].size();
  star.stations_[station].push_back({0, socket.operator->()});
}

/// The request names the ticket that its frame will have, if it must be kept.
sim_time star_coupler::launch(wavelength_channel& channel, const frame& message,
                              const access_request& request) {
  const auto start = channel.access->submit(request, kernel_time());
  if (!start) {
    frames_[frames_.take()] = message;
    expect(arrival_of(channel, *channel.access->next()).time);
    return never;
  }
  const access_grant grant{request, *start};
  const arrival coming = arrival_of(channel, grant);
  channel.record(message, grant);
  if (message.wakes_only) {
    deliver(message, coming.wavelength, coming.time);
  } else {
    frames_[frames_.take()] = message;
    certain_.push(coming);
    expect(coming.time);
  }
  return *start + request.duration;
}

star_coupler::arrival star_coupler::arrival_of(const wavelength_channel& channel,
                                               const access_grant& grant) const {
  return {grant.start + grant.request.duration + flight_, channel.use.wavelength,
          grant.request.ticket};
}

void star_coupler::expect(sim_time time) {
  if (time >= due_at_) return;
  due_at_ = time;
  due_.notify(ahead_of_kernel(time));
}

// A contested slot is settled only now, as its frame arrives, which saves an event at its start.
[[gnu::flatten]] void star_coupler::deliver_due_frames() {
  const sim_time now = kernel_time();
  for (;;) {
    arrival first = certain_.empty() ? arrival{} : certain_.top();
    wavelength_channel* unsettled = nullptr;
    for (wavelength_channel* channel : contested_) {
      const access_grant* grant = channel->access->next();
      if (grant != nullptr && arrival_of(*channel, *grant) < first) {
        first = arrival_of(*channel, *grant);
        unsettled = channel;
      }
    }
    if (first.time > now) {
      due_at_ = never;
      return expect(first.time);
    }
    const frame message = std::move(frames_[first.ticket]);
    frames_.give_back(first.ticket);
    if (unsettled == nullptr) {
      certain_.pop();
    } else {
      unsettled->record(message, *unsettled->access->next());
      unsettled->access->commit();
    }
    deliver(message, first.wavelength, now);
  }
}

void star_coupler::deliver(const frame& message, std::uint32_t wavelength, sim_time time) {
  if (message.also == audience::everyone) {
    for (std::uint32_t station = 0; station < stations_.size(); ++station) {
      deliver_to(station, message, wavelength, time);
    }
    return;
  }
  deliver_to(message.destination, message, wavelength, time);
  if (message.also == audience::none) return;
  if (message.also == audience::subscribers_and_source && message.source != message.destination) {
    deliver_to(message.source, message, wavelength, time);
  }
  subscriptions_.for_each(message.subject, [&](std::uint32_t station) {
    if (station != message.destination && station != message.source) {
      deliver_to(station, message, wavelength, time);
    }
  });
}

void star_coupler::deliver_to(std::uint32_t station, const frame& message, std::uint32_t wavelength,
                              sim_time time) {
  if (station >= stations_.size()) return;
  for (const tuned_receiver& each : stations_[station]) {
    if (each.wavelength == wavelength) return each.sink->receive(message, time);
  }
}

}  // namespace linkwave
