#include "models/core/parameters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <cmath>

#include "models/core/errors.hpp"
#include "models/core/file_content.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t most_cycles = 1'000'000;
constexpr sim_time longest_delay = 1s;

[[noreturn]] void out_of_range(std::string_view text, std::string_view minimum,
                               std::string_view maximum) {
  throw value_error(fmt::format("{} is out of range: {} to {}", quote(text), minimum, maximum));
}

std::string time_text(sim_time time) { return format_quantity(time.count(), dimension::time); }
std::string percent_text(percentage share) { return fmt::to_string(share.percent) + "%"; }

}  // namespace

std::size_t parse_choice(std::string_view text, const std::vector<std::string>& choices) {
  const auto found = std::ranges::find_if(
      choices, [&](const std::string& choice) { return boost::iequals(choice, text); });
  if (found == choices.end()) throw value_error(unknown_name("value", text, choices));
  return static_cast<std::size_t>(found - choices.begin());
}

bool is_identifier(std::string_view text) {
  const auto is_letter = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  };
  return !text.empty() && is_letter(text.front()) &&
         std::ranges::all_of(text, [&](char c) { return is_letter(c) || (c >= '0' && c <= '9'); });
}

void require_power_of_two(const std::string& name, byte_count size) {
  if (!std::has_single_bit(size.value)) {
    throw value_error(fmt::format("a {} of {} is not a power of two", name, to_text(size)), {name});
  }
}

void parameter_list::add_count(std::string name, std::uint64_t minimum, std::uint64_t maximum,
                               std::string description, std::function<void(std::uint64_t)> store,
                               std::function<std::string()> text) {
  auto assign = [=, store = std::move(store)](std::string_view written) {
    const std::uint64_t value = parse_count(written);
    if (value < minimum || value > maximum) {
      out_of_range(written, std::to_string(minimum), std::to_string(maximum));
    }
    store(value);
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::count,
                         .minimum = std::to_string(minimum),
                         .maximum = std::to_string(maximum),
                         .assign = std::move(assign),
                         .text = std::move(text)});
}

void parameter_list::add_quantity(std::string name, std::uint64_t& field, dimension kind,
                                  std::uint64_t minimum, std::uint64_t maximum,
                                  std::string description) {
  auto assign = [=, &field](std::string_view written) {
    const std::uint64_t value = parse_quantity(written, kind);
    if (value < minimum || value > maximum) {
      out_of_range(written, format_quantity(minimum, kind), format_quantity(maximum, kind));
    }
    field = value;
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::quantity,
                         .unit = name_of(kind),
                         .minimum = format_quantity(minimum, kind),
                         .maximum = format_quantity(maximum, kind),
                         .assign = assign,
                         .text = [&field, kind] { return format_quantity(field, kind); }});
}

void parameter_list::add_choice(std::string name, const std::vector<std::string>& choices,
                                std::string description, std::function<void(std::size_t)> store,
                                std::function<std::string()> text) {
  auto assign = [choices, store = std::move(store)](std::string_view written) {
    store(parse_choice(written, choices));
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::choice,
                         .choices = choices,
                         .assign = std::move(assign),
                         .text = std::move(text)});
}

void parameter_list::add(std::string name, delay& field, std::string description) {
  constexpr const char* minimum = "0cycles";
  constexpr const char* maximum = "1000000cycles or 1s";
  auto assign = [&field](std::string_view written) {
    const delay value = parse_delay(written);
    if (value.cycles > most_cycles || value.time > longest_delay) {
      out_of_range(written, minimum, maximum);
    }
    field = value;
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::quantity,
                         .unit = name_of(dimension::time),
                         .minimum = minimum,
                         .maximum = maximum,
                         .assign = assign,
                         .text = [&field] { return to_text(field); }});
}

void parameter_list::add(std::string name, sim_time& field, std::string description) {
  add(std::move(name), field, sim_time::zero(), longest_delay, std::move(description));
}

void parameter_list::add(std::string name, sim_time& field, sim_time minimum, sim_time maximum,
                         std::string description) {
  auto assign = [=, &field](std::string_view written) {
    const sim_time value{parse_quantity(written, dimension::time)};
    if (value < minimum || value > maximum) {
      out_of_range(written, time_text(minimum), time_text(maximum));
    }
    field = value;
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::quantity,
                         .unit = name_of(dimension::time),
                         .minimum = time_text(minimum),
                         .maximum = time_text(maximum),
                         .assign = assign,
                         .text = [&field] { return time_text(field); }});
}

void parameter_list::add(std::string name, percentage& field, percentage minimum,
                         percentage maximum, std::string description) {
  auto assign = [=, &field](std::string_view written) {
    double percent = 0;
    const auto [stop, error] = std::from_chars(written.begin(), written.end(), percent);
    const std::string_view sign(stop, written.end());
    if (error != std::errc{} || std::isnan(percent) || (sign != "%" && sign != " %")) {
      throw value_error(quote(written) + " is not a percentage, such as 0.5%" +
                        comma_advice(written));
    }
    if (percent < minimum.percent || percent > maximum.percent) {
      out_of_range(written, percent_text(minimum), percent_text(maximum));
    }
    field = {percent};
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::quantity,
                         .unit = "percentage",
                         .minimum = percent_text(minimum),
                         .maximum = percent_text(maximum),
                         .assign = assign,
                         .text = [&field] { return percent_text(field); }});
}

void parameter_list::add(std::string name, bool& field, std::string description) {
  auto assign = [&field](std::string_view written) {
    field = parse_choice(written, {"false", "true", "no", "yes", "off", "on", "0", "1"}) % 2 == 1;
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::flag,
                         .choices = {"true", "false"},
                         .assign = assign,
                         .text = [&field] { return field ? "true" : "false"; }});
}

void parameter_list::add(std::string name, std::string& field, std::string description) {
  auto assign = [&field](std::string_view written) {
    if (!is_identifier(written)) {
      throw value_error(quote(written) + " is not a name of letters, digits and underscores");
    }
    field = written;
  };
  parameters_.push_back({.name = std::move(name),
                         .description = std::move(description),
                         .kind = value_kind::name,
                         .assign = assign,
                         .text = [&field] { return field; }});
}

void parameter_list::add_clock(frequency& field) {
  add("clock", field, megahertz(1), megahertz(100'000),
      "The clock that counts cycles; by default the platform's `clock` parameter");
}

const parameter* parameter_list::find(std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &parameter::name);
  return found == parameters_.end() ? nullptr : &*found;
}

std::vector<std::string> parameter_list::names() const {
  std::vector<std::string> result;
  result.reserve(parameters_.size());
  for (const parameter& each : parameters_) result.push_back(each.name);
  return result;
}

void parameter_list::check_ranges() const {
  for (const parameter& each : parameters_) {
    try {
      each.assign(each.text());
    } catch (const value_error& error) {
      throw value_error(each.name + ": " + error.what(), {each.name});
    }
  }
}

}  // namespace linkwave
