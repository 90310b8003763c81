#include "waves/signal_list.hpp"

#include "models/core/errors.hpp"
#include "models/core/path_pattern.hpp"

namespace linkwave {

unsigned wave_signal::width() const {
  switch (source->about->style) {
    case probe_style::address:
      return 64;
    case probe_style::byte:
      return 8;
    case probe_style::level:
    case probe_style::number:
      return 32;
    default:
      return 1;
  }
}

signal_list select_signals(const signal_list& all, const std::vector<std::string>& globs) {
  if (globs.empty()) return all;
  std::vector<bool> chosen(all.size());
  for (const std::string& glob : globs) {
    const path_pattern whole(glob);
    const path_pattern inside(glob + ".*");
    const path_pattern inside_array(glob + "[*].*");
    bool any = false;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::string& path = all[i].path;
      if (whole.matches(path) || inside.matches(path) || inside_array.matches(path)) {
        chosen[i] = any = true;
      }
    }
    if (any) continue;
    std::vector<std::string> paths;
    for (const wave_signal& each : all) paths.push_back(each.path);
    throw input_error("--probe", unknown_name("probe", glob, paths));
  }
  signal_list selected;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (chosen[i]) selected.push_back(all[i]);
  }
  return selected;
}

}  // namespace linkwave
