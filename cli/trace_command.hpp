// `linkwave trace record`, `convert` and `info`.
#pragma once

#include <map>

#include "cli/output/console.hpp"
#include "platforms/netlist/experiment.hpp"
#include "workloads/traces/trace_format.hpp"
#include "workloads/traces/trace_sink.hpp"

namespace linkwave {

struct trace_options {
  /// Its workload is the input. Its platform, settings and seed are for exporting a generator.
  run_request request;
  std::string out;
  std::optional<std::string> to;
  bool json = false;
};

struct record_options {
  /// The values of -I, -D and the like.
  std::map<std::string, std::vector<std::string>> compiler_options;
  std::vector<std::string> flags;
  std::vector<std::string> arguments;
  std::uint32_t processors = most_processors;
  bool ordered_locks = false;
};

exit_status trace_record_command(const trace_options& options, const record_options& recording);
exit_status trace_convert_command(const trace_options& options, const registry& catalog);
exit_status trace_info_command(const trace_options& options);

trace_format output_format(const trace_options& options);

/// Copies the request's traces, showing progress. Returns the name of each one's format. Throws
/// `interruption` once a stop is requested.
std::vector<std::string> read_traces(const run_request& request, trace_sink& sink);

}  // namespace linkwave
