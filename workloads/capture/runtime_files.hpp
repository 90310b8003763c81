// The source of the runtime that is linked into a program to record it.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace linkwave::capture {

/// The text of each file, by its path in the source tree.
const std::map<std::string, std::string_view>& runtime_files();

}  // namespace linkwave::capture
