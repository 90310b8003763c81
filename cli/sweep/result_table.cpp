#include "cli/sweep/result_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

namespace linkwave {
namespace {

/// A count names what it counts, and a share has no unit, so only a physical unit is added.
std::string with_unit(const std::string& name, const std::string& unit) {
  if (unit.empty() || (!unit.contains('/') && !amount::parse("1 " + unit))) return name;
  const std::string suffix = boost::replace_all_copy(unit, "/", "_per_");
  return name.ends_with(suffix) ? name : name + "_" + suffix;
}

/// Points are pooled for each seed. It has no value if one of them failed, or lacks the figure.
estimate measure(const sweep_state& sweep, const published_value& published) {
  std::vector<std::vector<double>> by_seed(sweep.plan.seeds);
  std::string unit;
  for (const auto& [at_point, divisor_point] : published.parts) {
    std::optional<point_results> divisor;
    if (divisor_point) divisor.emplace(sweep, *divisor_point);
    const std::vector<figure> samples =
        point_results(sweep, at_point)
            .samples(published.figure.text, divisor ? &*divisor : nullptr);
    for (std::size_t seed = 0; seed < samples.size(); ++seed) {
      if (!samples[seed].value) continue;
      by_seed[seed].push_back(*samples[seed].value);
      unit = samples[seed].unit;
    }
  }
  std::vector<figure> pooled;
  for (const std::vector<double>& values : by_seed) {
    if (values.size() < published.parts.size()) continue;
    const double value = published.pooled(values);
    pooled.push_back({.unit = unit, .value = value, .text = number_cell(value).text});
  }
  return estimate_from(pooled);
}

}  // namespace

cell number_cell(std::optional<double> value) {
  return {value ? fmt::format("{}", *value) : "", true};
}

std::string published_row::verdict() const {
  if (!result) return "not measured";
  return result->within_tolerance ? "match" : "miss";
}

result_table::result_table(const sweep_state& sweep) : sweep_(sweep) {
  const study& plan = sweep.plan;
  for (const axis& each : plan.space.axes()) axis_units_.push_back(each.unit().value_or(""));
  add_figure("time_ns", "ns");
  if (!plan.baselines.empty()) {
    for (const char* name : {"normalized_time", "speedup"}) add_figure(name, "");
  }
  std::map<std::string, std::string> measured_units;
  for (std::size_t run = 0; run < plan.runs(); ++run) {
    const run_record record = sweep.record(run);
    ++tally_[record.status];
    if (const figure* flag = record.find("saturated"); flag != nullptr && flag->value > 0) {
      saturated_.insert(run / plan.seeds);
    }
    for (const figure& each : record.summary) add_figure(each.name, each.unit);
    for (const document& each : plan.measures) {
      if (const figure* found = record.find(each.text)) measured_units[each.text] = found->unit;
    }
  }
  for (const document& each : plan.measures) add_figure(each.text, measured_units[each.text]);
}

void result_table::add_figure(const std::string& name, const std::string& unit) {
  auto found = std::ranges::find(figures_, name, &figure_column::name);
  if (found == figures_.end()) found = figures_.insert(found, {name, name});
  if (found->unit.empty() && !unit.empty()) *found = {with_unit(name, unit), name, unit};
}

table_row result_table::headings(bool for_runs) const {
  table_row after{{"status"}};
  for (const figure_column& each : figures_) {
    after.push_back({each.heading});
    if (!for_runs && sweep_.plan.seeds > 1) after.push_back({each.heading + "_ci95"});
  }
  after.insert(after.end(), {{"reason"}, {"point"}});

  table_row row;
  const auto add_axis = [&](const std::string& name) {
    const bool taken = std::ranges::contains(after, name, &cell::text) ||
                       std::ranges::contains(row, name, &cell::text);
    row.push_back({taken ? "axis." + name : name});
  };
  const std::vector<axis>& axes = sweep_.plan.space.axes();
  for (std::size_t i = 0; i < axes.size(); ++i) {
    add_axis(axes[i].name());
    if (!axis_units_[i].empty()) add_axis(fmt::format("{}_{}", axes[i].name(), axis_units_[i]));
  }
  if (for_runs) row.push_back({"seed"});
  row.insert(row.end(), after.begin(), after.end());
  return row;
}

table_row result_table::axis_cells(std::size_t at_point) const {
  table_row row;
  for (std::size_t i = 0; i < axis_units_.size(); ++i) {
    const axis::value* chosen = sweep_.plan.space.value(at_point, i);
    row.push_back({chosen == nullptr ? "" : chosen->label});
    if (axis_units_[i].empty()) continue;
    row.push_back(chosen == nullptr ? cell{} : number_cell(chosen->number->value()));
  }
  return row;
}

table_row result_table::point_row(std::size_t at_point, const point_results& results) const {
  table_row row = axis_cells(at_point);
  row.push_back({name_of(results.verdict().status)});
  for (const figure_column& each : figures_) {
    const estimate found = results.over_seeds(each.name);
    row.push_back({found.mean.text, true});
    if (sweep_.plan.seeds > 1) row.push_back(number_cell(found.interval));
  }
  row.insert(row.end(), {{results.verdict().reason}, {point_name(sweep_.plan, at_point)}});
  return row;
}

table_row result_table::run_row(std::size_t run, const point_results& results) const {
  const study& plan = sweep_.plan;
  const run_record& record = results.runs()[run % plan.seeds];
  table_row row = axis_cells(run / plan.seeds);
  row.insert(row.end(), {{std::to_string(*plan.seed_of(run)), true}, {name_of(record.status)}});
  for (const figure_column& each : figures_) {
    row.push_back({results.sample(each.name, run % plan.seeds).text, true});
  }
  row.insert(row.end(), {{record.reason}, {run_name(plan, run)}});
  return row;
}

std::vector<published_row> result_table::published() const {
  std::vector<published_row> rows;
  for (const published_value& each : sweep_.plan.published) {
    const estimate found = measure(sweep_, each);
    published_row& row = rows.emplace_back(&each);
    if (found.mean.value) row.result = each.compare(*found.mean.value, found.mean.unit);
    if (found.interval) row.interval = each.compare(*found.interval, found.mean.unit).measured;
  }
  return rows;
}

}  // namespace linkwave
