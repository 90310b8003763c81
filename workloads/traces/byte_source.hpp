// The bytes of a file or of standard input, decompressed if they are gzip, xz, zstd or bzip2.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "workloads/traces/gzip_file.hpp"

struct archive;

namespace linkwave {

class byte_source {
 public:
  /// "-" is standard input. Throws input_error.
  explicit byte_source(const std::string& path);
  byte_source(const byte_source&) = delete;
  byte_source& operator=(const byte_source&) = delete;
  ~byte_source() = default;

  const std::string& name() const { return name_; }

  /// The first few KiB, by which a format is recognized. `read` gives them too.
  std::string_view head() const { return head_; }

  /// Fills the span, unless the true end comes first: damage throws value_error.
  std::size_t read(std::span<char> into);

  /// The share of the file that has been read, unless it is a pipe.
  std::optional<double> progress() const { return file_.progress(); }

 private:
  /// Gives libarchive the next block, or a negative size.
  std::int64_t supply(const void*& data);
  std::size_t decompress(std::span<char> into);
  std::string damage() const;

  std::string name_;
  gzip_file file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::int64_t supplied_ = 0;
  std::string head_;
  std::string_view unread_head_;
  std::string damage_;
  bool ended_ = false;
};

}  // namespace linkwave
