#include "cli/sweep/csv_tables.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "cli/host/atomic_file.hpp"

namespace linkwave {
namespace {

/// RFC 4180. Text that a spreadsheet would take for a formula gets an apostrophe before it.
std::string csv_field(const cell& field) {
  if (field.is_number) return field.text;
  const std::size_t start = field.text.find_first_not_of(" \t\r\n");
  const bool like_formula = start != std::string::npos && field.text.find_first_of("=+-@") == start;
  std::string text = (like_formula ? "'" : "") + field.text;
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

class csv_file {
 public:
  csv_file(const results_folder& folder, const char* name, const table_row& headings)
      : file_(folder.root() / name, folder.scratch()) {
    add(headings);
  }

  void add(const table_row& row) {
    std::string line;
    for (const cell& each : row) line += csv_field(each) + ',';
    line.back() = '\n';
    file_.write(line);
  }

  void commit() { file_.commit(); }

 private:
  atomic_file file_;
};

void write_published(const result_table& table) {
  table_row headings;
  for (const char* each :
       {"name", "source", "point", "figure", "published", "tolerance", "unit", "measured",
        "measured_ci95", "difference", "difference_fraction", "verdict", "note"}) {
    headings.push_back({each});
  }
  csv_file file(table.sweep().folder, "published.csv", headings);
  for (const published_row& row : table.published()) {
    const published_value& value = *row.value;
    const auto& result = row.result;
    std::vector<std::string> points;
    points.reserve(value.parts.size());
    for (const auto& each : value.parts)
      points.push_back(point_name(table.sweep().plan, each.at_point));
    file.add({{value.name},
              {value.source},
              {fmt::format("{}", fmt::join(points, " "))},
              {value.figure_text()},
              {value.text()},
              {value.tolerance()},
              {value.unit()},
              result ? number_cell(result->measured) : cell{},
              number_cell(row.interval),
              result ? number_cell(result->difference) : cell{},
              result ? number_cell(result->share) : cell{},
              {row.verdict()},
              {value.note}});
  }
  file.commit();
}

}  // namespace

void write_csv_tables(const result_table& table) {
  const sweep_state& sweep = table.sweep();
  const std::size_t seeds = sweep.plan.seeds;
  csv_file points(sweep.folder, "results.csv", table.headings(false));
  std::optional<csv_file> runs;
  if (seeds > 1) runs.emplace(sweep.folder, "runs.csv", table.headings(true));
  for (std::size_t index = 0; index < sweep.plan.space.points().size(); ++index) {
    const point_results results(sweep, index);
    points.add(table.point_row(index, results));
    for (std::size_t seed = 0; runs && seed < seeds; ++seed) {
      runs->add(table.run_row(index * seeds + seed, results));
    }
  }
  points.commit();
  // The tables of an earlier study in this folder would pass for this one's.
  if (runs) {
    runs->commit();
  } else {
    std::filesystem::remove(sweep.folder.root() / "runs.csv");
  }
  if (!sweep.plan.published.empty()) return write_published(table);
  std::filesystem::remove(sweep.folder.root() / "published.csv");
}

}  // namespace linkwave
