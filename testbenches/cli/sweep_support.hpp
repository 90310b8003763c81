// What the tests of studies share: a small study, and its tables as another reader sees them.
#pragma once

#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {

/// Writes study.yaml, with runs of a few milliseconds. `rest` follows its `workload`.
inline std::string small_study(const std::string& rest) {
  return write_file("study.yaml",
                    "format: 1\nplatform: netcache\nworkload: {type: gauss, n: 16}\n" + rest);
}

/// The rows as objects of strings, read by Python's csv module.
inline nlohmann::json read_csv(const std::string& path = "out/results.csv") {
  const command_result read = shell(
      "/usr/bin/python3 -c 'import csv, json, sys; print(json.dumps(list(csv.DictReader("
      "open(sys.argv[1], newline=\"\", encoding=\"utf-8\"), strict=True))))' " +
      path);
  BOOST_TEST_REQUIRE(read.status == 0, read.err);
  return nlohmann::json::parse(read.out);
}

/// Sweeps study.yaml into `out`, which must succeed, and returns what it said.
inline std::string sweep_study(const std::string& options = "--out out") {
  const command_result run = shell("linkwave sweep study.yaml " + options);
  BOOST_TEST_REQUIRE(run.status == 0, run.err);
  return run.err;
}

/// One column, joined by spaces, with a dash for an empty cell.
inline std::string column(const nlohmann::json& rows, const std::string& name) {
  std::string joined;
  for (const auto& row : rows) {
    const std::string cell = row.at(name);
    joined += (joined.empty() ? "" : " ") + (cell.empty() ? "-" : cell);
  }
  return joined;
}

inline double number(const nlohmann::json& cell) { return std::stod(cell.get<std::string>()); }

/// A shell command that waits until out/points has so many runs.
inline std::string await_runs(int count) {
  return fmt::format(
      "for i in $(seq 6000); do [ $(ls out/points 2>/dev/null | wc -l) -ge {} ] && break; "
      "sleep 0.01; done; ",
      count);
}

}  // namespace linkwave::testing
