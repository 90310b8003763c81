// A path as users write it: `node[3].l2.size` or `port[*].fiber`.
#pragma once

#include <optional>

#include "platforms/netlist/scope.hpp"

namespace linkwave {

struct path_step {
  std::string name;
  /// Empty for `[*]` or for no brackets, which both mean every element.
  std::optional<std::uint32_t> index;
};

using module_path = std::vector<path_step>;

/// An index may be arithmetic on the scope's parameters. Throws input_error.
module_path parse_path(const std::string& text, const origin& from, const scope& names);

/// Throws input_error unless the step's index, if any, is one of `count` elements.
void check_index(const path_step& step, std::optional<std::size_t> count, const origin& from);

}  // namespace linkwave
