// The bytes of a file or of standard input, inflated if they are gzip. libarchive does not verify
// gzip's checksum, and zlib's gzread takes a damaged second member for the end of the file.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

struct z_stream_s;

namespace linkwave {

class gzip_file {
 public:
  /// "-" is standard input. Throws input_error.
  explicit gzip_file(const std::string& path);
  gzip_file(const gzip_file&) = delete;
  gzip_file& operator=(const gzip_file&) = delete;
  ~gzip_file();

  /// Valid until the next call, and empty only at the true end. Throws value_error.
  std::span<const unsigned char> next_block();

  /// The share of the file that has been read, unless it is a pipe.
  std::optional<double> progress() const;

 private:
  /// False if no input is left.
  bool fill();

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::unique_ptr<z_stream_s> stream_;
  std::vector<unsigned char> input_;
  std::vector<unsigned char> inflated_;  // empty unless the file is gzip
  bool started_ = false;
  bool inside_member_ = false;
  double file_size_ = 0;
};

}  // namespace linkwave
