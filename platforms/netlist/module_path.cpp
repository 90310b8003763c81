#include "platforms/netlist/module_path.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <limits>

#include "models/core/errors.hpp"
#include "models/core/parameters.hpp"

namespace linkwave {

module_path parse_path(const std::string& text, const origin& from, const scope& names) {
  std::vector<std::string> parts;
  boost::split(parts, text, boost::is_any_of("."));
  module_path path;
  for (const std::string& part : parts) {
    const std::size_t bracket = part.find('[');
    path_step step{part.substr(0, bracket)};
    if (!is_identifier(step.name) || (bracket != std::string::npos && !part.ends_with(']'))) {
      from.fail(quote(text) + " is not a path such as node[3].l2.size");
    }
    if (bracket != std::string::npos && !part.ends_with("[*]")) {
      const auto index =
          document::scalar(part.substr(bracket + 1, part.size() - bracket - 2), from);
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
