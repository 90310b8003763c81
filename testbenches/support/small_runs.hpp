// A short run of every shipped machine, for the tests that hold for all of them.
#pragma once

#include <map>

#include "models/core/path_pattern.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {

/// The arguments of `linkwave run`, by platform.
std::map<std::string, std::string> small_runs();

/// A shipped machine of several processors, which takes a trace of operations.
struct trace_machine {
  std::string name;
  /// The parameter that counts its processors.
  std::string count;
  bool passes_messages;
  /// Whether its adapters cut messages into frames of `frame_bytes`.
  bool has_adapters;
};

std::vector<trace_machine> trace_machines();

/// The cells of each row of one table that a command prints, such as `describe`'s "Parameters".
std::vector<std::vector<std::string>> printed_table(const std::string& command,
                                                    const std::string& title);

/// By the names that `describe` gives them.
std::map<std::string, std::string> statistic_units(const std::string& platform);

}  // namespace linkwave::testing
