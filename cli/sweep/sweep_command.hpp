// `linkwave sweep`, and what `check` and `report` do with a study.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/output/console.hpp"
#include "models/core/registry.hpp"

namespace linkwave {

struct sweep_options {
  std::string study;
  std::string out;
  std::optional<std::string> jobs;
  bool slurm = false;
};

exit_status sweep_command(const sweep_options& options, const registry& catalog);

/// One task of a job array whose tasks are numbered from `first_task`.
exit_status sweep_task_command(const std::filesystem::path& out, std::size_t first_task,
                               const registry& catalog);

/// Returns what `check` prints. Throws input_error.
std::string check_study(const std::string& name, const registry& catalog);

bool is_sweep_folder(const std::filesystem::path& out);

/// Shows the sweep as it stands, even while it runs. Returns the page's path.
std::filesystem::path report_sweep(const std::filesystem::path& out);

}  // namespace linkwave
