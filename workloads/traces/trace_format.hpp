// The trace formats, and how a file's is recognized.
#pragma once

#include <string>
#include <vector>

#include "workloads/traces/line_reader.hpp"

namespace linkwave {

enum class trace_format : std::uint8_t { lwt, din, xdin, lackey, simgrid };

inline const std::vector<std::string> trace_format_names{"lwt", "din", "xdin", "lackey", "simgrid"};

/// By the first record, or else by the file's name. Consumes nothing. Throws input_error.
trace_format recognize(const line_reader& lines);

}  // namespace linkwave
