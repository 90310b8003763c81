// A number of any dimension, for the places where a study does not know which to expect.
#pragma once

#include <optional>
#include <string>

#include "models/core/units.hpp"

namespace linkwave {

struct amount {
  enum class measure : std::uint8_t { count, cycles, quantity };

  measure kind = measure::count;
  dimension quantity_of{};
  /// In the dimension's smallest unit.
  std::uint64_t grains = 0;

  /// Empty for text that is no whole number, with or without a unit.
  static std::optional<amount> parse(std::string_view text);

  /// The unit of `value`, as it ends a column's name: "bytes", "ns". Empty for a count.
  std::string_view unit() const;
  double value() const;

  /// The same for equal amounts, however they were written.
  std::string text() const;
};

}  // namespace linkwave
