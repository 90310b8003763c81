// results.csv, with runs.csv if the study has seeds, and published.csv if it has published values.
#pragma once

#include "cli/sweep/result_table.hpp"

namespace linkwave {

/// Throws std::system_error.
void write_csv_tables(const result_table& table);

}  // namespace linkwave
