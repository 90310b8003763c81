// A sweep's results for a person to read: as a page, and in short on the terminal.
#pragma once

#include "cli/sweep/result_table.hpp"

namespace linkwave {

/// Returns the page's path. Throws std::system_error.
std::filesystem::path write_sweep_page(const result_table& table);

std::string sweep_summary(const result_table& results);

}  // namespace linkwave
