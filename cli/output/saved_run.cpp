#include "cli/output/saved_run.hpp"

#include <cmath>

#include "cli/host/atomic_file.hpp"
#include "cli/host/digest.hpp"
#include "cli/output/json.hpp"
#include "models/core/path_pattern.hpp"

namespace linkwave {
namespace {

json described(const statistic_kind& kind) {
  const statistic_label& about = *kind.first().about;
  return {{"path", kind.path},
          {"members", kind.members.size()},
          {"unit", about.unit},
          {"meaning", about.meaning}};
}

void add_histogram(json& list, const statistic_kind& kind) {
  histogram pooled;
  for (const measurement* each : kind.members) {
    if (const auto* mean = dynamic_cast<const mean_cycles*>(each->source))
      pooled.pool(*mean->profile());
  }
  json entry = described(kind);
  for (const auto& [from, width, count] : pooled.buckets()) {
    entry["buckets"].push_back({from, width, count});
  }
  if (entry.contains("buckets")) list.push_back(std::move(entry));
}

void add_timeline(json& list, const statistic_kind& kind, sim_time span) {
  std::vector<double> mean;
  std::vector<double> highest;
  for (const measurement* each : kind.members) {
    const auto* share = dynamic_cast<const time_share*>(each->source);
    if (share == nullptr) continue;
    const std::vector<double> own = share->profile()->shares(span);
    mean.resize(own.size());
    highest.resize(own.size());
    for (std::size_t i = 0; i < own.size(); ++i) {
      mean[i] += own[i] / static_cast<double>(kind.members.size());
      highest[i] = std::max(highest[i], own[i]);
    }
  }
  if (std::ranges::all_of(highest, [](double share) { return share == 0; })) return;
  json& entry = list.emplace_back(described(kind));
  entry["is_utilization"] = dynamic_cast<const utilization*>(&kind.first()) != nullptr;
  entry["mean"] = mean;
  entry["highest"] = highest;
}

}  // namespace

std::vector<statistic_kind> by_kind(const std::vector<measurement>& statistics) {
  std::vector<statistic_kind> kinds;
  std::map<std::string, std::size_t> positions;
  for (const measurement& each : statistics) {
    const auto [entry, is_new] = positions.emplace(with_wild_indices(each.path), kinds.size());
    if (is_new) kinds.push_back({entry->first});
    kinds[entry->second].members.push_back(&each);
  }
  return kinds;
}

void save_profile(const std::filesystem::path& folder, const run_results& results,
                  const std::string& results_text) {
  const sim_time span = std::max(results.window.length(), {});
  json histograms = json::array();
  json timelines = json::array();
  for (const statistic_kind& kind : by_kind(results.statistics)) {
    add_histogram(histograms, kind);
    add_timeline(timelines, kind, span);
  }
  const json profile{{"format", 1},
                     {"results_digest", digest_of(results_text)},
                     {"slice_ns", in_nanoseconds(timeline::slice_for(span))},
                     {"histograms", std::move(histograms)},
                     {"timelines", std::move(timelines)}};
  save_file(folder / profile_file, to_text(profile) + "\n");
}

}  // namespace linkwave
