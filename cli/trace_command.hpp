// `linkwave trace convert` and `linkwave trace info`.
#pragma once

#include "cli/output/console.hpp"
#include "platforms/netlist/experiment.hpp"
#include "workloads/traces/trace_sink.hpp"

namespace linkwave {

struct trace_options {
  /// Its workload is the input. Its platform, settings and seed are for exporting a generator.
  run_request request;
  std::string out;
  std::optional<std::string> to;
  bool json = false;
};

exit_status trace_convert_command(const trace_options& options, const registry& catalog);
exit_status trace_info_command(const trace_options& options);

/// Copies the request's traces, showing progress. Returns the name of each one's format. Throws
/// `interruption` once a stop is requested.
std::vector<std::string> read_traces(const run_request& request, trace_sink& sink);

}  // namespace linkwave
