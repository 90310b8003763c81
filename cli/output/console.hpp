// The two output streams: results go to standard output, and everything else to standard error.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace linkwave {

enum class exit_status : std::uint8_t { done = 0, failure = 1, bad_input = 2, unfinished = 3 };

/// Throws std::system_error if the text cannot be written.
void print(std::string_view text);

void complain(std::string_view message);

/// Turns an exception into a complaint and the exit status that goes with it.
exit_status guarded(const std::function<exit_status()>& action);

/// What a process last complained of, given all that it printed.
std::string last_complaint(std::string_view output);

void send_kernel_reports_to_stderr();

/// Rows of cells, indented and aligned in columns, under a title. Nothing if there is no row.
std::string table(std::string_view title, const std::vector<std::vector<std::string>>& rows);

}  // namespace linkwave
