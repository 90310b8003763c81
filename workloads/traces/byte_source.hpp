// The bytes of a file or of standard input, decompressed if they are gzip, xz, zstd or bzip2.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

struct archive;
struct gzFile_s;

namespace linkwave {

class byte_source {
 public:
  /// "-" is standard input. Throws input_error.
  explicit byte_source(const std::string& path);
  byte_source(const byte_source&) = delete;
  byte_source& operator=(const byte_source&) = delete;
  ~byte_source() = default;

  /// Returns 0 only at the true end: damage throws value_error.
  std::size_t read(std::span<char> into);

  /// The share of the file that has been read, unless it is a pipe.
  std::optional<double> progress() const;

 private:
  std::string damage() const;

  // zlib stands in front because libarchive does not verify gzip's checksum.
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::vector<char> block_;
  std::string damage_;
  double file_size_ = 0;
  bool empty_ = false;
};

}  // namespace linkwave
