// One run of an instrumented program.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "workloads/capture/trace_builder.hpp"

namespace linkwave {

struct program_call {
  std::filesystem::path program;
  /// What messages call it.
  std::string name;
  std::vector<std::string> arguments;
  /// Whether its output goes to standard error, because the trace has standard output.
  bool diverts_output = false;
};

/// Gives the builder every event. Throws limit_error if the program deadlocks, input_error if it
/// ends in any way but by exiting with status 0, and `interruption`.
void record_run(const program_call& call, capture::trace_builder& builder);

}  // namespace linkwave
