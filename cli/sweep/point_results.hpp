// The runs of one point, read from the folder, beside those of its baseline.
#pragma once

#include "cli/sweep/estimate.hpp"
#include "cli/sweep/sweep_state.hpp"

namespace linkwave {

class point_results {
 public:
  point_results(const sweep_state& sweep, std::size_t at_point);

  const std::vector<run_record>& runs() const { return runs_; }

  /// The first run that did not complete, or else the first.
  const run_record& verdict() const;

  /// A figure of one run. It may also be `normalized_time` or `speedup`, for which each seed is
  /// compared with the same seed of the baseline.
  figure sample(const std::string& name, std::size_t seed) const;

  /// One for each seed, or none unless all completed. With `divisor`, the ratios to that point's.
  std::vector<figure> samples(const std::string& name,
                              const point_results* divisor = nullptr) const;
  estimate over_seeds(const std::string& name) const { return estimate_from(samples(name)); }

 private:
  std::vector<run_record> runs_;
  std::vector<figure> baseline_times_;
};

}  // namespace linkwave
