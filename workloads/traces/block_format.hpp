// The records of SPC and MSR Cambridge block traces, which are comma-separated.
#pragma once

#include <optional>

#include "models/protocols/block_request.hpp"
#include "workloads/traces/trace_format.hpp"

namespace linkwave {

struct block_record {
  uint128 picoseconds = 0;  ///< on the trace's own clock
  std::uint64_t unit = 0;
  block_request request;
  std::string_view host;  ///< empty in an SPC trace
};

/// By a file's first record, or its row of headings.
std::optional<trace_format> block_format_of(std::string_view line);

/// False for a blank line, a comment or a row of headings. `lba_size` is the unit of an SPC
/// trace's addresses. Throws value_error.
bool parse_block_record(std::string_view line, trace_format format, byte_count lba_size,
                        block_record& into);

}  // namespace linkwave
