#include "platforms/netlist/module_path.hpp"

#include <fmt/core.h>

#include <limits>
#include <ranges>

#include "models/core/errors.hpp"
#include "models/core/parameters.hpp"

namespace linkwave {

module_path parse_path(const std::string& text, const origin& from, const scope& names) {
  const auto refuse = [&] { from.fail(quote(text) + " is not a path such as node[3].l2.size"); };
  if (text.empty()) refuse();
  module_path path;
  for (const auto piece : std::views::split(text, '.')) {
    const std::string_view part(piece);
    const std::size_t bracket = part.find('[');
    path_step step{std::string(part.substr(0, bracket))};
    if (!is_identifier(step.name) || (bracket != std::string::npos && !part.ends_with(']'))) {
      refuse();
    }
    if (bracket != std::string::npos && !part.ends_with("[*]")) {
      const auto index =
          document::scalar(std::string(part.substr(bracket + 1, part.size() - bracket - 2)), from);
      step.index = count_in(names.evaluate(index, "an index"), "the index of " + step.name, 0,
                            std::numeric_limits<std::int32_t>::max());
    }
    path.push_back(std::move(step));
  }
  return path;
}

void check_index(const path_step& step, std::optional<std::size_t> count, const origin& from) {
  if (!step.index) return;
  if (!count) from.fail(fmt::format("'{}' is not an array", step.name));
  if (*step.index >= *count) {
    from.fail(fmt::format("there is no {}[{}]: it has {} elements, numbered from 0", step.name,
                          *step.index, *count));
  }
}

}  // namespace linkwave
