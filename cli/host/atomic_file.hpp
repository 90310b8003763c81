// A file that appears whole or not at all. Whatever had its name stays until then.
#pragma once

#include "models/core/output_file.hpp"

namespace linkwave {

class atomic_file {
 public:
  /// Until it is committed the file is in `scratch`, by default its own folder.
  explicit atomic_file(const std::filesystem::path& path,
                       const std::filesystem::path& scratch = {});
  atomic_file(const atomic_file&) = delete;
  atomic_file& operator=(const atomic_file&) = delete;
  ~atomic_file();

  /// Everything here throws std::system_error.
  void write(std::string_view text) { file_.write(text); }
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path partial_;
  output_file file_;
};

void save_file(const std::filesystem::path& path, std::string_view text);

/// Empty if the file cannot be read.
std::string file_text(const std::filesystem::path& path);

}  // namespace linkwave
