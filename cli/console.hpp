// The two output streams: results go to standard output, and everything else to standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace linkwave {

enum class exit_status : std::uint8_t { done = 0, failure = 1, bad_input = 2, unfinished = 3 };

/// Throws std::system_error if the text cannot be written.
void print(std::string_view text);

void complain(std::string_view message);

void send_kernel_reports_to_stderr();

/// Rows of cells, indented and aligned in columns, under a title. Nothing if there is no row.
std::string table(std::string_view title, const std::vector<std::vector<std::string>>& rows);

}  // namespace linkwave
