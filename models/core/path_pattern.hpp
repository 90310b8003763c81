// Patterns over the paths of modules, probes and statistics.
#pragma once

#include <fnmatch.h>

#include <string>
#include <string_view>

namespace linkwave {

/// A glob in which `*` and `?` are wild, and brackets stand for themselves: `node[*].l2.*`.
class path_pattern {
 public:
  explicit path_pattern(std::string_view glob) {
    for (const char c : glob) {
      if (c == '[' || c == ']') escaped_ += '\\';
      escaped_ += c;
    }
  }

  bool matches(const std::string& path) const {
    return fnmatch(escaped_.c_str(), path.c_str(), 0) == 0;
  }

 private:
  std::string escaped_;
};

/// Turns `node[3].l2` into `node[*].l2`, which names all of its kind.
inline std::string with_wild_indices(std::string_view path) {
  std::string pattern;
  bool in_index = false;
  for (const char c : path) {
    in_index = in_index && c != ']';
    if (!in_index) pattern += c;
    if (c == '[') pattern += '*';
    in_index = in_index || c == '[';
  }
  return pattern;
}

}  // namespace linkwave
