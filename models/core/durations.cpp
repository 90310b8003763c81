#include "models/core/durations.hpp"

#include <fmt/core.h>

namespace linkwave {

time_distribution::time_distribution(instruments& owner, const std::string& name,
                                     const std::string& what)
    : mean_time(owner, name + "_ns", "Mean " + what) {
  const auto add = [&](const char* label, const char* title, std::uint64_t thousandths) {
    percentiles_.emplace_back(
        owner, fmt::format("{}_{}_ns", name, label), "ns", fmt::format("{} {}", title, what),
        [this, thousandths](const time_window&) { return percentile(thousandths); });
  };
  add("p50", "Median", 500);
  add("p90", "90th percentile of the", 900);
  add("p99", "99th percentile of the", 990);
  add("p999", "99.9th percentile of the", 999);
  add("max", "Longest", 1000);
}

void time_distribution::restart(sim_time now) {
  mean_time::restart(now);
  counts_ = {};
  shortest_ = never;
  longest_ = {};
}

void time_distribution::set_headlines() {
  about->headline = about->name;
  for (const formula& each : percentiles_) each.about->headline = each.about->name;
}

reading time_distribution::percentile(std::uint64_t thousandths) const {
  if (samples() == 0) return {};
  auto rank = divide_up<std::uint64_t>(samples() * thousandths, 1000);
  if (rank == samples()) return reading::of_ratio(longest_, 1ns);
  for (const auto& [from, width, count] : counts_.buckets()) {
    if (rank <= count) {
      return reading::of_ratio(std::clamp(sim_time{from + width / 2}, shortest_, longest_), 1ns);
    }
    rank -= count;
  }
  return {};
}

}  // namespace linkwave
