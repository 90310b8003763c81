// Checks every point of a study as `linkwave check` checks a platform, before any of them runs.
#pragma once

#include "cli/study/run_planner.hpp"
#include "cli/sweep/results_folder.hpp"

namespace linkwave {

struct checked_runs {
  std::vector<std::uint64_t> fingerprints;
  /// Those that the folder does not hold, completed.
  std::vector<std::size_t> to_do;
};

/// `folder` may be null. Throws input_error.
checked_runs check_runs(const study& plan, run_planner& planner, const results_folder* folder,
                        std::size_t jobs);

}  // namespace linkwave
