#include "waves/gtkwave_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "models/core/output_file.hpp"
#include "models/core/path_pattern.hpp"

namespace linkwave {
namespace {

struct signal_group {
  std::string name;
  std::vector<const wave_signal*> members;
};

std::vector<signal_group> group_by_kind(const signal_list& signals, bool show_all) {
  std::vector<signal_group> groups;
  for (const wave_signal& signal : signals) {
    if (!show_all && signal.source->about->view == probe_view::hidden) continue;
    const std::string name = with_wild_indices(signal.path);
    auto group = std::ranges::find(groups, name, &signal_group::name);
    if (group == groups.end()) group = groups.insert(group, {name, {}});
    group->members.push_back(&signal);
  }
  return groups;
}

/// GTKWave's flags for a trace: right-justified, and hexadecimal, binary or decimal.
const char* flags_for(probe_style style) {
  if (style == probe_style::address || style == probe_style::byte) return "@22";
  if (style == probe_style::state) return "@20";
  return style == probe_style::wire ? "@28" : "@24";
}

/// GTKWave shows only what follows a name's last dot.
std::string label_for(std::string path) {
  std::ranges::replace(path, '.', '/');
  return path;
}

double zoom_for(sim_time shown) {
  constexpr double zero_zoom_ticks = 5.5;  // across a view of 1,100 pixels
  return -std::log2(std::max(1.0, static_cast<double>(shown.count()) / zero_zoom_ticks));
}

}  // namespace

std::filesystem::path view_path(const std::filesystem::path& waveform) {
  return std::filesystem::path(waveform).replace_extension(".gtkw");
}

void write_gtkwave_view(const std::filesystem::path& waveform, const signal_list& signals,
                        bool show_all, time_window first_screen) {
  std::string dump = std::filesystem::absolute(waveform).lexically_normal();
  std::string save = view_path(dump);
  // A line break in a name would start a directive of its own.
  for (std::string* path : {&dump, &save}) std::ranges::replace(*path, '\n', '?');
  output_file file(view_path(waveform));
  file.write(fmt::format(
      "[*] linkwave\n[dumpfile] \"{}\"\n[savefile] \"{}\"\n[timestart] {}\n[size] 1600 1000\n"
      "[sst_expanded] 0\n[signals_width] 420\n*{:.6f} -1\n[treeopen] {}.\n",
      dump, save, first_screen.from.count(), zoom_for(first_screen.length()), top_scope));
  for (const auto& [name, members] : group_by_kind(signals, show_all)) {
    const bool is_group = members.size() > 1;
    if (is_group) file.write(fmt::format("@800200\n-{}\n", name));
    file.write(fmt::format("{}\n", flags_for(members.front()->source->about->style)));
    for (const wave_signal* signal : members) {
      file.write(fmt::format("+{{{}}} {}.{}{}\n", label_for(signal->path), top_scope, signal->path,
                             signal->bit_range()));
    }
    if (is_group) file.write(fmt::format("@1000200\n-{}\n", name));
  }
  file.close();
}

}  // namespace linkwave
