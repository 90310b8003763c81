// report.html: one file that holds its data as JSON, its scripts, and the plotting library.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace linkwave {

inline constexpr const char* report_file = "report.html";

using json_sink = std::function<void(std::string_view)>;

/// `write_data` gives the JSON in pieces of any size. See atomic_file for `scratch`.
/// Throws std::system_error.
void write_page(const std::filesystem::path& path, const std::filesystem::path& scratch,
                const std::function<void(const json_sink&)>& write_data);

/// Whether `write_page` made this file.
bool is_our_page(const std::filesystem::path& path);

}  // namespace linkwave
