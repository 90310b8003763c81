#include "models/optical/fiber_memory.hpp"

#include <fmt/core.h>

#include <cmath>

#include "models/parts/real_quantity.hpp"
#include "models/protocols/optical.hpp"

namespace linkwave {
namespace {

/// A slot may be shorter than any clock's cycle, so places are to the kernel's tick.
constexpr frequency every_tick{sim_time::period::den};
constexpr real_unit kelvins{"K", "difference of temperature", 0, 200};
constexpr real_unit ppm_per_kelvin{"ppm/K", "thermal expansion", 0, 1000};

reading exactly(double value) { return {.numerator = value, .denominator = 1}; }

}  // namespace

void fiber_memory::config::declare(parameter_list& parameters) {
  declare_fiber(parameters);
  parameters.add("rate", rate, slowest_optical_rate, fastest_optical_rate,
                 "Bit rate of all wavelengths together");
  parameters.add("channel_rate", channel_rate, slowest_optical_rate, fastest_optical_rate,
                 "The most that one wavelength carries, which sets their number");
  parameters.add("capacity", capacity, bytes(0), mebibytes(1U << 30U),
                 "What the loop is meant to hold, as a check on its length and rate; 0B for none");
  parameters.add("framing", framing, {"synchronous", "asynchronous"},
                 "Blocks are found by counting bits, or by marks that take room");
  parameters.add("header_bits", header_bits, 1, 4096,
                 "An asynchronous block's start and end marks");
  parameters.add("span", span, meters(1), longest_fiber, "The most fiber between two regenerators");
  parameters.add("regeneration_time", regeneration_time, 0s, 1ms, "What each adds to a lap");
  parameters.add("compensation", compensation,
                 "Whether the rate follows the fiber's thermal drift");
  add_real(parameters, "temperature_swing", temperature_swing, kelvins,
           "How far the fiber's temperature varies");
  add_real(parameters, "expansion", expansion_ppm, ppm_per_kelvin, "How that changes its length");
  parameters.add("drift_tolerance", drift_tolerance, {0}, {50},
                 "The part of a bit by which a synchronous loop may drift in a lap");
  parameters.add_clock(clock);
}

std::uint64_t fiber_memory::config::frame_bits() const {
  return 8 * block.value + (framing == framing_kind::asynchronous ? header_bits : 0);
}

double fiber_memory::config::bits_in_channel() const {
  return std::chrono::duration<double>(flight_time(length, light)).count() *
         static_cast<double>(rate.value) / static_cast<double>(channels());
}

ring_geometry fiber_memory::config::loop(std::uint32_t taps) const {
  const sim_time lap =
      flight_time(length, light) + regeneration_time * static_cast<std::int64_t>(regenerators());
  // Without compensation, asynchronous frames must still fit when the fiber is coldest.
  const bool needs_slack = framing == framing_kind::asynchronous && !compensation;
  const sim_time usable =
      lap - std::chrono::ceil<sim_time>(flight_time(length, light) * (needs_slack ? stretch() : 0));
  const uint128 bits = static_cast<uint128>(usable.count()) * rate.value / every_tick.value;
  return {lap, static_cast<std::uint64_t>(bits / frame_bits()), clock_domain(every_tick), taps};
}

void fiber_memory::config::check(const site& /*where*/) const {
  if (regeneration_time > sim_time{1s} / static_cast<std::int64_t>(regenerators())) {
    throw value_error(fmt::format("{} regenerators take more than a second", regenerators()),
                      {"regeneration_time", "span", "length"});
  }
  const ring_geometry derived = loop(1);
  check_lap(derived);
  check_drift();
  check_capacity(derived);
}

void fiber_memory::config::check_drift() const {
  if (compensation || framing == framing_kind::asynchronous) return;
  constexpr double rounding = 1e-9;
  const double drift = bits_in_channel() * stretch();
  if (drift <= drift_tolerance.fraction() + rounding) return;
  throw value_error(
      fmt::format("over {}K a synchronous loop without compensation can hold {:.0f} bits on a "
                  "wavelength. This one has {:.0f}, and drifts by {:.4g} bits; set "
                  "compensation=true or framing=asynchronous",
                  temperature_swing,
                  std::floor((drift_tolerance.fraction() + rounding) / stretch()),
                  bits_in_channel(), drift),
      {"compensation", "framing", "length", "rate", "temperature_swing"});
}

void fiber_memory::config::check_capacity(const ring_geometry& derived) const {
  if (capacity.value == 0 || capacity.value / block.value == derived.slots()) return;
  const std::uint64_t held = derived.slots() * block.value;
  const double kilometers = static_cast<double>(length.value) / 1e9 *
                            static_cast<double>(capacity.value) / static_cast<double>(held);
  throw value_error(
      fmt::format("{} and {} holds {} bytes, not {}; that takes about {:.6g}km. Capacity follows "
                  "from length and rate, and may be left out",
                  fiber(), to_text(light), held, capacity.value, kilometers),
      {"capacity", "length", "rate"});
}

std::vector<port_spec> fiber_memory::ports() {
  return {target_port<fiber_tap_protocol>(
      "tap", "The readers, evenly spaced in the light's direction", port_arity::array)};
}

fiber_memory::fiber_memory(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : delay_line(name, settings, checked(settings, where).loop(where.size_of("tap")), 1),
      config_(settings) {
  for (std::uint32_t i = 0; i < where.size_of("tap"); ++i) taps_.emplace_back(*this, i);
  const std::uint64_t regenerators = config_.regenerators();
  // Each regenerator and reader has a receiver and a transmitter for every wavelength. A span's
  // light is shared evenly by its readers and the next regenerator.
  const std::uint64_t components = 2 * config_.channels() * (regenerators + taps_.size());
  assess(components,
         {.rate = {config_.rate.value / config_.channels()},
          .length = {config_.length.value / regenerators},
          .split = divide_up(taps_.size(), regenerators) + 1},
         regenerators, [this] { return bytes_.value(); });

  add_figure("lap_ns", "ns", "Time for one lap", reading::of_ratio(geometry_.lap(), 1ns));
  figures_.back().about->headline = "lap_ns";
  add_figure("watts", "W", "Power that keeps the data going round",
             exactly(config_.light_budget.energy_pj(bits_regenerated(1s), components, 1s) / 1e12));
  figures_.back().about->headline = "watts";
  add_figure("capacity_blocks", "blocks", "Blocks in the loop",
             reading::of_count(geometry_.slots()));
  add_figure("channels", "wavelengths", "Wavelengths",
             exactly(static_cast<double>(config_.channels())));
  add_figure("regenerators", "regenerators", "Regenerators",
             exactly(static_cast<double>(regenerators)));
  add_figure("drift_bits", "bits", "What temperature adds to a wavelength's lap, if uncompensated",
             exactly(config_.bits_in_channel() * config_.stretch()));
  capacity_.about->headline = "capacity_bytes";
  throughput_.about->headline = "gigabytes_per_second";
}

void fiber_memory::add_figure(const std::string& name, const char* unit, const char* meaning,
                              reading value) {
  figures_.emplace_back(*this, name, unit, meaning, [value](const time_window&) { return value; });
}

fiber_tap_protocol::layout fiber_memory::tap_port::describe() const {
  const config& own = memory.config_;
  return {memory.geometry_, own.block, transfer_time(own.frame_bits(), own.rate),
          memory.geometry_.place_of_tap(number), memory.taps_.size() > 1};
}

void fiber_memory::tap_port::write(block_span changed) {
  for (tap_port* other : memory.watchers_) {
    if (other != this) other->socket->overwritten(changed);
  }
}

}  // namespace linkwave
