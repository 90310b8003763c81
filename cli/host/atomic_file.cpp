#include "cli/host/atomic_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <sstream>

namespace linkwave {

namespace fs = std::filesystem;

atomic_file::atomic_file(const fs::path& path, const fs::path& scratch)
    : path_(path),
      partial_((scratch.empty() ? path.parent_path() : scratch) /
               fmt::format("{}.{}.partial", path.filename().string(), getpid())),
      file_(partial_) {}

atomic_file::~atomic_file() {
  std::error_code ignored;
  fs::remove(partial_, ignored);
}

void atomic_file::commit() {
  file_.close();
  fs::rename(partial_, path_);
}

void save_file(const fs::path& path, std::string_view text) {
  atomic_file file(path);
  file.write(text);
  file.commit();
}

std::string file_text(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(text).str();
}

}  // namespace linkwave
