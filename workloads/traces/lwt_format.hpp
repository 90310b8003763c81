// The grammar of the native text trace: a processor, an operation and its arguments on each line.
#pragma once

#include <optional>
#include <string_view>

#include "models/core/errors.hpp"
#include "workloads/traces/checked_operations.hpp"
#include "workloads/traces/line_reader.hpp"

namespace linkwave {

struct lwt_record {
  std::uint32_t processor = 0;
  operation action;
  /// Set for a `private` line, which has no action.
  std::optional<private_range> range;
};

/// Reads a record of a processor below `processors`. Throws value_error.
void parse_lwt(field_scanner& line, std::uint32_t processors, lwt_record& record);

/// Gives `take` each record in turn. Throws input_error.
template <class Take>
void read_lwt(line_reader& lines, std::uint32_t processors, Take take) {
  lwt_record record;
  lines.scan([&](field_scanner& fields) {
    try {
      parse_lwt(fields, processors, record);
    } catch (const value_error& error) {
      throw input_error(lines.position(), std::string("as lwt, ") + error.what());
    }
    take(record);
    return true;
  });
}

std::vector<operation_kind> lwt_kinds();
std::string_view lwt_keyword(operation_kind kind);

}  // namespace linkwave
