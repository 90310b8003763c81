#include "cli/output/json.hpp"
#include "cli/report/page.hpp"
#include "cli/sweep/sweep_report.hpp"

namespace linkwave {
namespace {

json or_null(std::optional<double> value) { return value ? json(*value) : json(); }

json axis_data(const design_space& space, std::size_t index) {
  const axis& each = space.axes()[index];
  json partners = json::array();
  for (std::size_t other = 0; other < space.axes().size(); ++other) {
    if (space.move_together(index, other)) partners.push_back(other);
  }
  json labels = json::array();
  json numbers = json::array();
  const auto unit = each.unit();
  for (const axis::value& value : each.values()) {
    labels.push_back(value.label);
    if (unit) numbers.push_back(value.number->value());
  }
  return {{"name", each.name()},
          {"unit", unit.value_or("")},
          {"moves_with", std::move(partners)},
          {"labels", std::move(labels)},
          {"numbers", std::move(numbers)}};
}

json published_data(const published_row& row) {
  const published_value& value = *row.value;
  json data{{"name", value.name},
            {"source", value.source},
            {"published", value.text()},
            {"tolerance", value.tolerance()},
            {"unit", value.unit()},
            {"verdict", row.verdict()},
            {"interval", or_null(row.interval)},
            {"note", value.note}};
  if (row.result) {
    data["measured"] = row.result->measured;
    data["difference"] = row.result->difference;
    data["share"] = or_null(row.result->share);
  }
  return data;
}

json study_data(const result_table& table) {
  const study& plan = table.sweep().plan;
  json data{{"title", plan.title()},
            {"description", plan.description()},
            {"seeds", plan.seeds},
            {"text", plan.source.text}};
  for (const char* list : {"axes", "figures", "published", "baseline"}) data[list] = json::array();
  for (std::size_t i = 0; i < plan.space.axes().size(); ++i) {
    data["axes"].push_back(axis_data(plan.space, i));
  }
  for (const figure_column& each : table.figures()) {
    data["figures"].push_back(
        {{"name", each.name}, {"unit", each.unit}, {"in_summary", !each.name.contains('.')}});
  }
  for (const published_row& row : table.published())
    data["published"].push_back(published_data(row));
  for (const document& each : plan.root.section("baseline"))
    data["baseline"].push_back({each.key, each.text});
  return data;
}

json point_data(const result_table& table, std::size_t index) {
  const point_results results(table.sweep(), index);
  json choices = json::array();
  for (const axis::choice each : table.sweep().plan.space.points()[index]) {
    choices.push_back(each == axis::unset ? json() : json(each));
  }
  json means = json::array();
  json intervals = json::array();
  for (const figure_column& each : table.figures()) {
    const estimate found = results.over_seeds(each.name);
    means.push_back(or_null(found.mean.value));
    if (table.sweep().plan.seeds > 1) intervals.push_back(or_null(found.interval));
  }
  return {{"choices", std::move(choices)},
          {"status", name_of(results.verdict().status)},
          {"reason", results.verdict().reason},
          {"means", std::move(means)},
          {"intervals", std::move(intervals)}};
}

}  // namespace

std::filesystem::path write_sweep_page(const result_table& table) {
  const sweep_state& sweep = table.sweep();
  std::filesystem::path page = sweep.folder.root() / report_file;
  write_page(page, sweep.folder.scratch(), [&](const json_sink& write) {
    write(R"({"study":)" + to_text(study_data(table)) + R"(,"points":[)");
    for (std::size_t index = 0; index < sweep.plan.space.points().size(); ++index) {
      write((index == 0 ? "\n" : ",\n") + to_text(point_data(table, index)));
    }
    write("]}");
  });
  return page;
}

}  // namespace linkwave
