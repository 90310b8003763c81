// The grammar of the native text trace: a processor, an operation and its arguments on each line.
#pragma once

#include <optional>
#include <string_view>

#include "models/protocols/operation.hpp"

namespace linkwave {

struct lwt_record {
  std::uint32_t processor = 0;
  operation action;
  /// Set for a `private` line, whose address is the action's value.
  std::optional<std::uint64_t> private_bytes;
};

/// Empty for a blank line or a comment. Throws value_error.
std::optional<lwt_record> parse_lwt(std::string_view line, std::uint32_t processors);

}  // namespace linkwave
