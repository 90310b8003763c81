// What a sweep keeps of a run for its tables: how it ended, and its figures with their units.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace linkwave {

struct run_results;

enum class point_status : std::uint8_t {
  completed,
  deadlock,
  limit,
  timeout,
  bad_input,
  crashed,
  failed,
  pending,
};

std::string name_of(point_status status);

struct figure {
  std::string name;
  std::string unit;
  /// Empty for a ratio without samples.
  std::optional<double> value;
  /// As in results.json, where a count is exact.
  std::string text;
};

struct run_record {
  /// Of the configuration, the traces and the program.
  std::uint64_t fingerprint = 0;
  point_status status = point_status::pending;
  std::string reason;
  /// The size of results.json, by which a lost or damaged one shows.
  std::uint64_t results_bytes = 0;
  /// `time_ns` comes first.
  std::vector<figure> summary;
  /// Pooled by kind, as in `node[*].memory.utilization`.
  std::vector<figure> statistics;

  void take_figures(const run_results& results);
  const figure* find(const std::string& name) const;

  std::string serialize() const;
  /// Pending, if the text is not a whole record.
  static run_record parse(const std::string& text);
};

}  // namespace linkwave
