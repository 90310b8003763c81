// A trace that is open and whose format is known, with nothing consumed yet.
#pragma once

#include <memory>

#include "workloads/traces/trace_format.hpp"
#include "workloads/traces/trace_stream.hpp"

namespace linkwave {

struct trace_file {
  /// Without a format, the file's own is recognized. Throws input_error.
  trace_file(const std::string& path, std::optional<trace_format> given);

  /// Takes the content of a file that is one processor's. Throws input_error.
  std::unique_ptr<trace_stream> take_stream();

  std::unique_ptr<byte_source> bytes;  ///< of a binary format
  std::unique_ptr<line_reader> lines;  ///< of a text format
  std::string name;
  trace_format format = trace_format::lwt;
};

/// Throws input_error unless a file can be in one workload with an earlier one.
void check_mixture(const trace_file& file, trace_format earlier);

}  // namespace linkwave
