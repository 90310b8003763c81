// A file being written. Every failure, such as a full disk, throws std::system_error.
#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <system_error>

namespace linkwave {

class output_file {
 public:
  explicit output_file(std::filesystem::path path)
      : path_(std::move(path)), stream_(path_, std::ios::binary) {
    check();
  }

  void write(std::string_view text) {
    stream_.write(text.data(), static_cast<std::streamsize>(text.size()));
    check();
  }

  void close() {
    stream_.close();
    check();
  }

 private:
  void check() const {
    if (stream_.fail()) {
      throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
    }
  }

  std::filesystem::path path_;
  std::ofstream stream_;
};

}  // namespace linkwave
