#include "cli/output/text_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/output/console.hpp"
#include "cli/output/json_results.hpp"
#include "models/core/path_pattern.hpp"

namespace linkwave {
namespace {

using rows = std::vector<std::vector<std::string>>;

constexpr std::size_t resources_listed = 5;

std::string grouped(std::uint64_t count) { return fmt::format("{}", fmt::group_digits(count)); }
std::string percent(double fraction) { return fmt::format("{:5.1f}%", 100 * fraction); }

/// A small figure keeps its digits, so that it does not read as zero.
std::string readable_number(double value) {
  const bool is_small = value != 0 && std::abs(value) < 1;
  return is_small ? fmt::format("{:.3g}", value) : fmt::format("{:.1f}", value);
}

std::vector<std::string> total_row(const std::string& name, const reading& figure,
                                   const std::string& unit) {
  if (figure.count) return {name, grouped(*figure.count)};
  const double value = *figure.value();
  if (unit == "fraction") return {name, fmt::format("{:.1f}%", 100 * value)};
  if (unit != "ns") return {name, readable_number(value)};
  return {name.substr(0, name.rfind("_ns")), readable_nanoseconds(value)};
}

/// The busiest of each kind, so that sixteen equal memories do not fill the list.
rows busiest_resources(const run_results& results) {
  std::vector<std::pair<double, std::string>> used;
  for (const auto& [path, source, value] : results.statistics) {
    const double share = value.value().value_or(0);
    if (dynamic_cast<const utilization*>(source) != nullptr && share > 0) {
      used.emplace_back(-share, path.substr(0, path.rfind('.')));
    }
  }
  std::ranges::sort(used);
  rows listed;
  for (const auto& [share, path] : used) {
    const auto same_kind = [kind = with_wild_indices(path)](const auto& row) {
      return with_wild_indices(row[0]) == kind;
    };
    if (listed.size() == resources_listed) break;
    if (std::ranges::none_of(listed, same_kind)) listed.push_back({path, percent(-share)});
  }
  return listed;
}

}  // namespace

std::string readable(sim_time time) {
  return readable_nanoseconds(std::chrono::duration<double, std::nano>(time).count());
}

std::string readable_nanoseconds(double value) {
  for (const char* unit : {"ns", "us", "ms"}) {
    if (value < 1000) return fmt::format("{:.4g} {}", value, unit);
    value /= 1000;
  }
  return fmt::format("{:.3f} s", value);
}

void complain_of(const run_outcome& outcome) {
  std::string message = fmt::format("{} at {}", name_of(outcome.status), readable(outcome.end));
  for (const std::string& reason : outcome.reasons) message += "\n  " + reason;
  complain(message);
}

std::string text_summary(const std::string& title, const run_results& results, clock_domain clock) {
  const sim_time length = results.window.length();
  rows totals{{"time", fmt::format("{} ({} cycles)", readable(length),
                                   grouped(static_cast<std::uint64_t>(length / clock.period())))}};
  if (results.window.from > sim_time::zero()) {
    totals.push_back({"after a warm-up of", readable(results.window.from)});
  }
  rows breakdown;
  rows hit_rates;
  for (const auto& [name, figure] : results.summary) {
    const std::optional<double> value = figure.value();
    if (!value) continue;
    if (name.ends_with("_fraction")) {
      const std::string part = name.substr(0, name.rfind('_'));
      breakdown.push_back({part == "sync" ? "synchronization" : part, percent(*value)});
    } else if (name.ends_with("_hit_rate")) {
      hit_rates.push_back({name.substr(0, name.rfind("_hit_rate")), percent(*value)});
    } else if (name.ends_with("_utilization")) {
      totals.push_back({name, fmt::format("{:.1f}%", 100 * *value)});
    } else if (name.ends_with("_ns")) {
      totals.push_back(
          {name.substr(0, name.rfind('_')), readable(sim_time{std::llround(*value * 1000)})});
    } else {
      totals.push_back(total_row(name, figure, results.unit_of(name)));
    }
  }
  return table(title, totals).substr(1) + table("Where the processors' time went", breakdown) +
         table("Hit rates", hit_rates) + table("Busiest resources", busiest_resources(results));
}

}  // namespace linkwave
