// The tables of a sweep. Rows are made one at a time from the folder, so memory stays flat.
#pragma once

#include <set>

#include "cli/sweep/point_results.hpp"

namespace linkwave {

struct cell {
  /// Empty where there is no value.
  std::string text;
  bool is_number = false;
};

using table_row = std::vector<cell>;

struct figure_column {
  /// The figure's name, and its unit unless the name says it or it has none.
  std::string heading;
  std::string name;
  std::string unit;
};

struct published_row {
  const published_value* value;
  /// Empty if the point has no such figure.
  std::optional<published_value::comparison> result;
  std::optional<double> interval;

  std::string verdict() const;
};

class result_table {
 public:
  /// Reads every record once, to find the figures that the machines have.
  explicit result_table(const sweep_state& sweep);

  const sweep_state& sweep() const { return sweep_; }
  const std::vector<figure_column>& figures() const { return figures_; }
  /// Runs by their status.
  const std::map<point_status, std::size_t>& tally() const { return tally_; }
  /// The points at which synthetic traffic overloaded the network, with any seed.
  const std::set<std::size_t>& saturated() const { return saturated_; }

  /// A row for each point has means and intervals. A row for each run has its seed instead.
  table_row headings(bool for_runs) const;
  table_row point_row(std::size_t at_point, const point_results& results) const;
  table_row run_row(std::size_t run, const point_results& results) const;

  std::vector<published_row> published() const;

 private:
  void add_figure(const std::string& name, const std::string& unit);
  table_row axis_cells(std::size_t at_point) const;

  const sweep_state& sweep_;
  /// For each axis, the unit of its column of plain numbers, if it needs one.
  std::vector<std::string_view> axis_units_;
  std::vector<figure_column> figures_;
  std::map<point_status, std::size_t> tally_;
  std::set<std::size_t> saturated_;
};

cell number_cell(std::optional<double> value);

}  // namespace linkwave
