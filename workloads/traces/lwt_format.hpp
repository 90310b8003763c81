// The grammar of the native text trace: a processor, an operation and its arguments on each line.
#pragma once

#include <optional>
#include <string_view>

#include "workloads/traces/checked_operations.hpp"
#include "workloads/traces/line_reader.hpp"

namespace linkwave {

struct lwt_record {
  std::uint32_t processor = 0;
  operation action;
  /// Set for a `private` line, which has no action.
  std::optional<private_range> range;
};

/// Reads the next record, of a processor below `processors`. False at the end. Throws input_error.
bool read_lwt(line_reader& lines, std::uint32_t processors, lwt_record& record);

std::vector<operation_kind> lwt_kinds();
std::string_view lwt_keyword(operation_kind kind);

}  // namespace linkwave
