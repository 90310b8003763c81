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

  const std::string& name() const { return name_; }

  /// The first few KiB, by which a format is recognized. `read` gives them too.
  std::string_view head() const { return head_; }

  /// Fills the span, unless the true end comes first: damage throws value_error.
  std::size_t read(std::span<char> into);

  /// The share of the file that has been read, unless it is a pipe.
  std::optional<double> progress() const;

 private:
  std::size_t decompress(std::span<char> into);
  std::string damage() const;

  std::string name_;
  // zlib stands in front because libarchive does not verify gzip's checksum.
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::vector<char> block_;
  std::string head_;
  std::string_view unread_head_;
  std::string damage_;
  double file_size_ = 0;
  bool ended_ = false;
};

}  // namespace linkwave
