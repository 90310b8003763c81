// The failures that a user can cause, and the help that goes with them.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace linkwave {

/// Something that the user wrote is wrong. `place` is "file:line:column" or a command-line option.
class input_error : public std::runtime_error {
 public:
  input_error(const std::string& place, const std::string& cause)
      : std::runtime_error(place + ": " + cause) {}
};

/// A value is wrong. Whoever knows where it was written turns this into an input_error.
class value_error : public std::runtime_error {
 public:
  explicit value_error(const std::string& cause, std::vector<std::string> culprits = {})
      : std::runtime_error(cause), parameters(std::move(culprits)) {}

  /// The parameters that take part, when the cause is their combination.
  std::vector<std::string> parameters;
};

/// A module finds, once it is wired, that it does not fit its neighbors.
class module_error : public value_error {
 public:
  module_error(std::string path, const std::string& cause, std::vector<std::string> culprits = {})
      : value_error(path + ": " + cause, std::move(culprits)), module(std::move(path)) {}

  std::string module;
};

/// The simulation ran into a stated limit.
class limit_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws the limit_error for simulated time.
[[noreturn]] void run_too_long();

/// Quotes user text for a message: shortened, and with control characters escaped.
std::string quote(std::string_view text);

/// "unknown <what> '<name>'", with the nearest of the valid names.
std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string>& valid);

}  // namespace linkwave
