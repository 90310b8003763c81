#include <fmt/core.h>

#include <algorithm>

#include "cli/output/console.hpp"
#include "cli/output/text_summary.hpp"
#include "cli/sweep/sweep_report.hpp"

namespace linkwave {
namespace {

using text_rows = std::vector<std::vector<std::string>>;

constexpr std::size_t points_listed = 40;

std::string time_text(const estimate& time) {
  return readable_nanoseconds(*time.mean.value) +
         (time.interval.value_or(0) > 0 ? " ± " + readable_nanoseconds(*time.interval) : "");
}

std::string remark(std::optional<double> speedup, bool is_saturated) {
  if (is_saturated) return "saturated";
  return speedup ? fmt::format("speedup {:.3f}", *speedup) : "";
}

text_rows point_rows(const result_table& all) {
  const sweep_state& sweep = all.sweep();
  const std::size_t points = sweep.plan.space.points().size();
  text_rows rows;
  for (std::size_t index = 0; index < std::min(points, points_listed); ++index) {
    const point_results results(sweep, index);
    const estimate time = results.over_seeds("time_ns");
    const auto speedup = results.over_seeds("speedup").mean.value;
    rows.push_back({sweep.plan.space.label(index),
                    time.mean.value ? time_text(time) : name_of(results.verdict().status),
                    remark(speedup, all.saturated().contains(index))});
  }
  if (points > points_listed) rows.push_back({fmt::format("and {} more", points - points_listed)});
  return rows;
}

/// Empty unless the study measures traffic.
std::string saturation_line(const result_table& results) {
  if (!std::ranges::contains(results.figures(), "saturated", &figure_column::name)) return "";
  const std::size_t points = results.sweep().plan.space.points().size();
  return fmt::format("\n{} of {} point{} saturated\n", results.saturated().size(), points,
                     points == 1 ? "" : "s");
}

text_rows published_rows(const result_table& results) {
  text_rows rows;
  for (const published_row& row : results.published()) {
    rows.push_back(
        {row.value->name, row.value->text(),
         row.result ? fmt::format("{:.5g}{}", row.result->measured, row.value->unit()) : "",
         row.verdict()});
  }
  return rows;
}

}  // namespace

std::string sweep_summary(const result_table& results) {
  return table(results.sweep().plan.title(), point_rows(results)).substr(1) +
         saturation_line(results) + table("Published and measured", published_rows(results));
}

}  // namespace linkwave
