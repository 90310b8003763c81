// Reads a platform file, and merges what it includes into one document.
#pragma once

#include <filesystem>
#include <map>

#include "platforms/netlist/document.hpp"

namespace linkwave {

/// The YAML files of `platforms/` and `platforms/library/` by name, compiled into the program.
const std::map<std::string, std::string_view>& shipped_files();

/// The same for `platforms/studies/`.
const std::map<std::string, std::string_view>& shipped_studies();

/// The shipped files that are whole machines. Only those have a description.
std::vector<std::string> shipped_platforms();

struct platform_file {
  document root;
  /// The user's files that it was read from.
  std::vector<std::filesystem::path> sources;
};

/// `name` is a shipped platform's, or a path. Throws input_error.
platform_file load_platform(const std::string& name);

/// The same, for a name that was written at `from`, in a file in `folder`.
platform_file load_platform(const std::string& name, const origin& from,
                            const std::filesystem::path& folder);

/// Throws input_error if the file cannot be read, or is too large.
std::string read_yaml_file(const std::filesystem::path& path);

/// Throws input_error unless the file, a "platform" or a "study", has format 1 and only these keys.
void check_heading(const document& root, const std::string& what,
                   const std::vector<std::string>& keys);

}  // namespace linkwave
