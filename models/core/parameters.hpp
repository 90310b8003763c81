// A model declares each parameter once, bound to a field of its configuration. The field's initial
// value is the default. Parsing, range checks, `describe` and the JSON Schema all read this list.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "models/core/units.hpp"

namespace linkwave {

enum class value_kind : std::uint8_t { count, flag, choice, quantity, name };

/// A share or a probability, written as "0.5%".
struct percentage {
  double percent = 0;
  double fraction() const { return percent / 100; }
};

struct parameter {
  std::string name;
  std::string description;
  value_kind kind;
  std::string_view unit;  ///< "size", "rate", ...; empty for the other kinds
  std::string minimum;    ///< empty for flags and choices
  std::string maximum;
  std::vector<std::string> choices;
  std::function<void(std::string_view)> assign;  ///< throws value_error
  std::function<std::string()> text;
};

/// One that a run did not depend on.
struct unused_parameter {
  std::string name;
  std::string reason;
};

class parameter_list {
 public:
  parameter_list() { parameters_.reserve(24); }

  template <std::unsigned_integral Count>
  void add(std::string name, Count& field, std::type_identity_t<Count> minimum,
           std::type_identity_t<Count> maximum, std::string description) {
    add_count(
        std::move(name), minimum, maximum, std::move(description),
        [&field](std::uint64_t value) { field = static_cast<Count>(value); },
        [&field] { return std::to_string(field); });
  }

  template <dimension Dimension>
  void add(std::string name, quantity<Dimension>& field, quantity<Dimension> minimum,
           quantity<Dimension> maximum, std::string description) {
    add_quantity(std::move(name), field.value, Dimension, minimum.value, maximum.value,
                 std::move(description));
  }

  /// `choices` names the enumerators in order.
  template <class Enum>
    requires std::is_enum_v<Enum>
  void add(std::string name, Enum& field, const std::vector<std::string>& choices,
           std::string description) {
    add_choice(
        std::move(name), choices, std::move(description),
        [&field](std::size_t index) { field = static_cast<Enum>(index); },
        [&field, choices] { return choices.at(static_cast<std::size_t>(field)); });
  }

  /// A delay of up to a million cycles or a second.
  void add(std::string name, delay& field, std::string description);
  /// A time of up to a second, for a model that has no clock.
  void add(std::string name, sim_time& field, std::string description);
  void add(std::string name, sim_time& field, sim_time minimum, sim_time maximum,
           std::string description);
  void add(std::string name, percentage& field, percentage minimum, percentage maximum,
           std::string description);
  void add(std::string name, bool& field, std::string description);

  /// A name that can be part of a path.
  void add(std::string name, std::string& field, std::string description);

  /// One of a kind that its maker parses.
  void add(parameter made) { parameters_.push_back(std::move(made)); }

  /// The `clock` parameter, which a netlist fills in from the platform's own.
  void add_clock(frequency& field);

  const parameter* find(std::string_view name) const;
  std::vector<std::string> names() const;
  auto begin() const { return parameters_.begin(); }
  auto end() const { return parameters_.end(); }

  /// Throws value_error if a field, as it stands, is out of its range.
  void check_ranges() const;

 private:
  void add_count(std::string name, std::uint64_t minimum, std::uint64_t maximum,
                 std::string description, std::function<void(std::uint64_t)> store,
                 std::function<std::string()> text);
  void add_quantity(std::string name, std::uint64_t& field, dimension kind, std::uint64_t minimum,
                    std::uint64_t maximum, std::string description);
  void add_choice(std::string name, const std::vector<std::string>& choices,
                  std::string description, std::function<void(std::size_t)> store,
                  std::function<std::string()> text);

  std::vector<parameter> parameters_;
};

/// The position of `text` among `choices`, in any letter case. Throws value_error.
std::size_t parse_choice(std::string_view text, const std::vector<std::string>& choices);

/// Whether the text is a letter or underscore, followed by those or digits.
bool is_identifier(std::string_view text);

/// Throws value_error unless the size, the value of parameter `name`, is a power of two.
void require_power_of_two(const std::string& name, byte_count size);

}  // namespace linkwave
