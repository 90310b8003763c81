#include "models/core/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <vector>

#include "models/core/errors.hpp"
#include "models/core/file_content.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t kilo = 1'000;
constexpr std::uint64_t mega = kilo * kilo;
constexpr std::uint64_t giga = kilo * mega;
constexpr std::uint64_t tera = kilo * giga;
constexpr std::uint64_t kibi = 1'024;
constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();

struct unit {
  std::string name;
  std::uint64_t scale;
};

struct unit_system {
  std::string_view name;
  std::string_view example;
  std::vector<unit> printed;  // ascending
  std::vector<unit> accepted;
};

/// `MBps` is SimGrid's spelling.
std::vector<unit> other_rate_units() {
  const std::vector<unit> prefixes{{"", 1},
                                   {"k", kilo},
                                   {"M", mega},
                                   {"G", giga},
                                   {"T", tera},
                                   {"Ki", kibi},
                                   {"Mi", kibi * kibi},
                                   {"Gi", kibi * kibi * kibi},
                                   {"Ti", kibi * kibi * kibi * kibi}};
  std::vector<unit> units;
  for (const auto& [prefix, scale] : prefixes) {
    for (const char* bits : {"b/s", "bit/s", "bits/s", "bps"})
      units.push_back({prefix + bits, scale});
    for (const char* bytes : {"B/s", "Bps"}) units.push_back({prefix + bytes, 8 * scale});
  }
  return units;
}

/// `Gf` is SimGrid's spelling.
std::vector<unit> other_speed_units() {
  std::vector<unit> units;
  for (const auto& [prefix, scale] :
       std::vector<unit>{{"", 1}, {"k", kilo}, {"M", mega}, {"G", giga}, {"T", tera}}) {
    for (const char* name : {"f", "flops", "FLOPS", "FLOP/s"})
      units.push_back({prefix + name, scale});
  }
  return units;
}

const unit_system& system_of(dimension kind) {
  static const std::array<unit_system, 7> systems{{
      {"size",
       "16KiB",
       {{"B", 1}, {"KiB", kibi}, {"MiB", kibi * kibi}, {"GiB", kibi * kibi * kibi}},
       {{"bytes", 1},
        {"kB", kilo},
        {"MB", mega},
        {"GB", giga},
        {"TB", tera},
        {"TiB", 1ULL << 40U}}},
      {"rate",
       "10Gb/s",
       {{"b/s", 1}, {"kb/s", kilo}, {"Mb/s", mega}, {"Gb/s", giga}, {"Tb/s", tera}},
       other_rate_units()},
      {"frequency", "200MHz", {{"Hz", 1}, {"kHz", kilo}, {"MHz", mega}, {"GHz", giga}}, {}},
      {"length", "45m", {{"um", 1}, {"mm", kilo}, {"m", mega}, {"km", giga}}, {{"cm", 10 * kilo}}},
      {"time per length",
       "4.9ns/m",
       {{"ps/km", 1}, {"ps/m", kilo}, {"ns/m", mega}},
       {{"us/km", mega}, {"µs/km", mega}}},
      {"time",
       "380ns",
       {{"ps", 1}, {"ns", kilo}, {"us", mega}, {"ms", giga}, {"s", tera}},
       // The micro sign, then the Greek letter mu.
       {{"\u00b5s", mega},
        {"\u03bcs", mega},
        {"min", 60 * tera},
        {"h", 3'600 * tera},
        {"d", 86'400 * tera}}},
      {"speed",
       "1Gflop/s",
       {{"flop/s", 1}, {"kflop/s", kilo}, {"Mflop/s", mega}, {"Gflop/s", giga}, {"Tflop/s", tera}},
       other_speed_units()},
  }};
  return systems.at(static_cast<std::size_t>(kind));
}

/// digits × 10^exponent, and the unit that follows.
struct decimal {
  uint128 digits = 0;
  int exponent = 0;
  std::string_view unit;
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

[[noreturn]] void too_large(std::string_view text) {
  throw value_error(quote(text) + " is too large");
}

/// Takes an "e-3" from the front of `rest`, if there is one.
int take_exponent(std::string_view& rest) {
  if (!rest.starts_with('e') && !rest.starts_with('E')) return 0;
  const std::string_view digits = rest.substr(rest.substr(1).starts_with('+') ? 2 : 1);
  std::int8_t exponent = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), exponent);
  if (error == std::errc{}) rest = {end, digits.end()};
  return exponent;
}

decimal split(std::string_view text) {
  if (text.empty()) throw value_error("the value is empty");
  if (text.starts_with('-')) throw value_error(quote(text) + " is negative");
  if (const std::string advice = comma_advice(text); !advice.empty()) {
    throw value_error(quote(text) + " is not a number" + advice);
  }
  decimal number;
  std::string_view rest = text.substr(text.starts_with('+') ? 1 : 0);
  bool any_digit = false;
  for (bool fraction = false; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.front() == '.' && !fraction) {
      fraction = true;
      continue;
    }
    if (!is_digit(rest.front())) break;
    any_digit = true;
    number.digits = number.digits * 10 + static_cast<unsigned>(rest.front() - '0');
    number.exponent -= fraction ? 1 : 0;
    if (number.digits > std::numeric_limits<std::uint64_t>::max()) too_large(text);
  }
  if (!any_digit) throw value_error(quote(text) + " is not a number");
  number.exponent += take_exponent(rest);
  // Typeset text has a no-break or thin space before a unit.
  for (const std::string_view space : {"\u00a0", "\u2009", "\u202f"}) {
    if (rest.starts_with(space)) rest.remove_prefix(space.size());
  }
  number.unit = rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
  return number;
}

std::uint64_t scaled(std::string_view text, const decimal& number, std::uint64_t scale,
                     std::string_view grain) {
  uint128 value = number.digits * scale;
  for (int exponent = number.exponent; exponent < 0; ++exponent, value /= 10) {
    if (value % 10 != 0) {
      throw value_error(fmt::format("{} is not a whole number{}{}", quote(text),
                                    grain.empty() ? "" : " of ", grain));
    }
  }
  for (int exponent = number.exponent; exponent > 0 && value <= largest; --exponent) value *= 10;
  if (value > largest) too_large(text);
  return static_cast<std::uint64_t>(value);
}

std::uint64_t in_units(std::string_view text, const decimal& number, const unit_system& system,
                       std::string_view example) {
  if (number.unit.empty()) {
    throw value_error(
        fmt::format("{} has no unit; write a {} such as {}", quote(text), system.name, example));
  }
  std::vector<std::string> names;
  for (const auto* units : {&system.printed, &system.accepted}) {
    for (const auto& [name, scale] : *units) {
      if (name == number.unit) return scaled(text, number, scale, system.printed.front().name);
      names.push_back(name);
    }
  }
  if (number.unit == "KB") {
    throw value_error(quote(text) + " is ambiguous; write KiB for 1024 bytes or kB for 1000");
  }
  throw value_error(fmt::format("{} is not a {} such as {}: {}", quote(text), system.name, example,
                                unknown_name("unit", number.unit, names)));
}

}  // namespace

std::uint64_t parse_count(std::string_view text) {
  if (std::uint64_t value = 0; text.starts_with("0x")) {
    const auto [end, error] = std::from_chars(text.begin() + 2, text.end(), value, 16);
    if (error == std::errc{} && end == text.end() && value <= largest) return value;
  }
  const decimal number = split(text);
  if (!number.unit.empty()) throw value_error(quote(text) + " is not a plain whole number");
  if (text.ends_with(".000") && text.size() <= 7 && number.digits != 0) {
    throw value_error(quote(text) + " is ambiguous; write it without a point or separators");
  }
  return scaled(text, number, 1, "");
}

std::uint64_t parse_quantity(std::string_view text, dimension kind) {
  const unit_system& system = system_of(kind);
  return in_units(text, split(text), system, system.example);
}

delay parse_delay(std::string_view text) {
  const decimal number = split(text);
  if (number.unit == "cycles" || number.unit == "cycle") {
    return cycles(scaled(text, number, 1, "cycles"));
  }
  return {sim_time{in_units(text, number, system_of(dimension::time), "76cycles or 380ns")}};
}

std::string format_quantity(std::uint64_t value, dimension kind) {
  const auto& units = system_of(kind).printed;
  const auto fits = [&](const unit& candidate) {
    return value >= candidate.scale && (kind != dimension::size || value % candidate.scale == 0);
  };
  const auto found = std::find_if(units.rbegin(), units.rend(), fits);
  const auto& [name, scale] = found == units.rend() ? units.front() : *found;
  if (value % scale == 0) return std::to_string(value / scale) + name;
  std::string fraction = std::to_string(scale + value % scale).substr(1);
  fraction.erase(fraction.find_last_not_of('0') + 1);
  return fmt::format("{}.{}{}", value / scale, fraction, name);
}

std::string to_text(const delay& value) {
  if (value.time == sim_time::zero())
    return fmt::format("{}cycle{}", value.cycles, value.cycles == 1 ? "" : "s");
  return format_quantity(static_cast<std::uint64_t>(value.time.count()), dimension::time);
}

std::string_view name_of(dimension kind) { return system_of(kind).name; }

sim_time transfer_time(std::uint64_t bits, bit_rate rate) {
  const uint128 ticks = divide_up<uint128>(uint128{bits} * tera, rate.value);
  if (ticks > static_cast<uint128>(longest_run.count())) run_too_long();
  return sim_time{static_cast<std::int64_t>(ticks)};
}

sim_time flight_time(fiber_length length, slowness light) {
  return sim_time{
      static_cast<std::int64_t>(divide_up<uint128>(uint128{length.value} * light.value, giga))};
}

}  // namespace linkwave
