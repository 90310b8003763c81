// A VCD file, read back.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace linkwave::testing {

/// A signal's values by picosecond: a state's name, a decimal number, or "z".
using signal_history = std::map<std::int64_t, std::string>;

/// The signals by path, without the top scope. Time that runs backward fails the test.
std::map<std::string, signal_history> read_vcd(const std::string& text);

inline const std::string& value_at(const signal_history& history, std::int64_t time) {
  return std::prev(history.upper_bound(time))->second;
}

}  // namespace linkwave::testing
