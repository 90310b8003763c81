// `linkwave report` for the folder of a single run.
#pragma once

#include <filesystem>

#include "models/core/registry.hpp"

namespace linkwave {

/// Returns the page's path. Throws input_error if the folder holds no run.
std::filesystem::path report_run(const std::filesystem::path& folder, const registry& catalog);

}  // namespace linkwave
