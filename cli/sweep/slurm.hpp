// Runs points as Slurm job arrays. The jobs are named after the folder, so a sweep finds those
// that a killed one has left in the queue.
#pragma once

#include <span>

#include "cli/sweep/sweep_state.hpp"

namespace linkwave {

/// Throws program_error if there is no sbatch, and input_error if Slurm cannot use the folder.
void require_slurm(const results_folder& folder);

/// Submits the runs and waits for them, at most `throttle` tasks of an array at a time. Throws
/// `interruption`, once it has canceled them.
void run_on_slurm(const sweep_state& sweep, std::span<const std::size_t> runs,
                  std::optional<std::size_t> throttle);

/// Returns whether there were any.
bool await_earlier_jobs(const results_folder& folder);

/// In a task of the array whose tasks are numbered from `first_task`: the runs that it is to make.
std::vector<std::size_t> runs_of_task(const results_folder& folder, std::size_t first_task);

}  // namespace linkwave
