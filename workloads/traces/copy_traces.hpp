// Passes trace files of any memory-trace format to a sink, in one pass and in constant memory.
#pragma once

#include <optional>

#include "workloads/traces/trace_format.hpp"
#include "workloads/traces/trace_sink.hpp"

namespace linkwave {

/// Hears now and then of the file being read, and of the share of it that is done. It may throw.
using copy_monitor = std::function<void(const std::string& name, std::optional<double> share)>;

/// The files combine as they do in a run. Returns the name of each one's format, and does not
/// finish the sink. Throws input_error.
std::vector<std::string> copy_traces(const std::vector<std::string>& paths,
                                     std::optional<trace_format> format, trace_sink& sink,
                                     const copy_monitor& monitor);

}  // namespace linkwave
