// Runs points on this machine, each in its own process. A Slurm task does the same with its chunk.
#pragma once

#include <span>

#include "cli/study/run_planner.hpp"
#include "cli/sweep/sweep_state.hpp"

namespace linkwave {

/// However a run ends, it gets a folder and a record. Throws `interruption`.
void run_locally(const sweep_state& sweep, run_planner& planner, std::span<const std::size_t> runs,
                 std::size_t jobs);

/// Keeps a run that could not write its own record. `built` is from `start_run`.
run_record commit_failure(const sweep_state& sweep, std::size_t run,
                          const std::filesystem::path& built, point_status status,
                          const std::string& reason);

}  // namespace linkwave
