// Reads a platform file, and merges what it includes into one document.
#pragma once

#include <filesystem>
#include <map>

#include "platforms/netlist/document.hpp"

namespace linkwave {

/// The YAML files of `platforms/` and `platforms/library/` by name, compiled into the program.
const std::map<std::string, std::string_view>& shipped_files();

/// The shipped files that are whole machines, rather than parts.
std::vector<std::string> shipped_platforms();

struct platform_file {
  document root;
  /// The user's files that it was read from.
  std::vector<std::filesystem::path> sources;
};

/// `name` is a shipped platform's, or a path. Throws input_error.
platform_file load_platform(const std::string& name);

}  // namespace linkwave
