// The files that a run leaves in a folder.
#pragma once

#include "platforms/netlist/machine.hpp"

namespace linkwave {

inline constexpr const char* results_file = "results.json";
/// Histograms and timelines, pooled over each kind of statistic, such as `node[*].l2.reads`.
inline constexpr const char* profile_file = "profile.json";

/// `results_text` is the run's `json_results`. Throws std::system_error.
void save_profile(const std::filesystem::path& folder, const run_results& results,
                  const std::string& results_text);

/// The statistics that differ only in their indices, in the order of their first.
struct statistic_kind {
  std::string path;
  std::vector<const measurement*> members;

  const statistic& first() const { return *members.front()->source; }
};

std::vector<statistic_kind> by_kind(const std::vector<measurement>& statistics);

}  // namespace linkwave
