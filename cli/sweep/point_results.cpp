#include "cli/sweep/point_results.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linkwave {
namespace {

figure figure_of(const run_record& record, const std::string& name) {
  const figure* found = record.find(name);
  return found == nullptr ? figure{} : *found;
}

figure ratio(const figure& dividend, const figure& divisor) {
  if (!dividend.value || divisor.value.value_or(0) == 0) return {};
  const double value = *dividend.value / *divisor.value;
  return {.value = value, .text = fmt::format("{}", value)};
}

}  // namespace

point_results::point_results(const sweep_state& sweep, std::size_t at_point) {
  const std::size_t seeds = sweep.plan.seeds;
  const auto& baselines = sweep.plan.baselines;
  const bool has_baseline = !baselines.empty() && baselines[at_point];
  for (std::size_t seed = 0; seed < seeds; ++seed) {
    runs_.push_back(sweep.record(at_point * seeds + seed));
    const run_record other =
        has_baseline ? sweep.record(*baselines[at_point] * seeds + seed) : run_record{};
    baseline_times_.push_back(figure_of(other, "time_ns"));
  }
}

const run_record& point_results::verdict() const {
  const auto failed = std::ranges::find_if(
      runs_, [](const run_record& each) { return each.status != point_status::completed; });
  return failed == runs_.end() ? runs_.front() : *failed;
}

figure point_results::sample(const std::string& name, std::size_t seed) const {
  if (name == "normalized_time") return ratio(sample("time_ns", seed), baseline_times_[seed]);
  if (name == "speedup") return ratio(baseline_times_[seed], sample("time_ns", seed));
  return figure_of(runs_[seed], name);
}

std::vector<figure> point_results::samples(const std::string& name,
                                           const point_results* divisor) const {
  if (verdict().status != point_status::completed) return {};
  std::vector<figure> all;
  for (std::size_t seed = 0; seed < runs_.size(); ++seed) {
    const figure own = sample(name, seed);
    all.push_back(divisor == nullptr ? own : ratio(own, divisor->sample(name, seed)));
    // A comparison with a point that failed at some seed would be over fewer seeds than it says.
    const bool is_ratio = divisor != nullptr || runs_[seed].find(name) == nullptr;
    if (is_ratio && !all.back().value) return {};
  }
  return all;
}

}  // namespace linkwave
