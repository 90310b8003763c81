// A study, the folder that holds its runs, and what each run must be made from to count.
#pragma once

#include "cli/sweep/results_folder.hpp"

namespace linkwave {

struct sweep_state {
  const study& plan;
  const results_folder& folder;
  const std::vector<std::uint64_t>& fingerprints;

  run_record record(std::size_t run) const {
    return folder.record(run_name(plan, run), fingerprints.at(run));
  }

  bool is_completed(std::size_t run) const { return record(run).status == point_status::completed; }
};

}  // namespace linkwave
