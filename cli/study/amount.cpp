#include "cli/study/amount.hpp"

#include <array>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

struct column_unit {
  std::string_view name;
  double grains;
};

/// In the order of `dimension`.
constexpr std::array<column_unit, 7> column_units{{{"bytes", 1},
                                                   {"bps", 1},
                                                   {"hz", 1},
                                                   {"m", 1e6},
                                                   {"ns_per_m", 1e6},
                                                   {"ns", 1e3},
                                                   {"flops", 1}}};

template <class Parser>
std::optional<amount> attempt(Parser parser) {
  try {
    return parser();
  } catch (const value_error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<amount> amount::parse(std::string_view text) {
  if (text.ends_with("cycles") || text.ends_with("cycle")) {
    return attempt([&] { return amount{measure::cycles, {}, parse_delay(text).cycles}; });
  }
  auto found = attempt([&] { return amount{.grains = parse_count(text)}; });
  for (std::size_t i = 0; !found && i < column_units.size(); ++i) {
    const auto kind = static_cast<dimension>(i);
    found = attempt([&] { return amount{measure::quantity, kind, parse_quantity(text, kind)}; });
  }
  return found;
}

std::string_view amount::unit() const {
  if (kind != measure::quantity) return kind == measure::cycles ? "cycles" : "";
  return column_units.at(static_cast<std::size_t>(quantity_of)).name;
}

double amount::value() const {
  const bool scaled = kind == measure::quantity;
  return static_cast<double>(grains) /
         (scaled ? column_units.at(static_cast<std::size_t>(quantity_of)).grains : 1);
}

std::string amount::text() const {
  if (kind == measure::quantity) return format_quantity(grains, quantity_of);
  return kind == measure::cycles ? to_text(cycles(grains)) : std::to_string(grains);
}

}  // namespace linkwave
