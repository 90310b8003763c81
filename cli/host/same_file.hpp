// Whether an output is one of a command's inputs, under any name.
#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

namespace linkwave {

/// An input of "-" is standard input.
inline bool is_one_of(const std::filesystem::path& output,
                      const std::vector<std::filesystem::path>& inputs) {
  return std::ranges::any_of(inputs, [&](const std::filesystem::path& input) {
    std::error_code absent;
    return std::filesystem::equivalent(output, input == "-" ? "/dev/stdin" : input, absent);
  });
}

}  // namespace linkwave
