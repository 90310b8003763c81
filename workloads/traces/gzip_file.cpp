#include "workloads/traces/gzip_file.hpp"

#include <unistd.h>
#include <zlib.h>

#include <cstring>
#include <filesystem>
#include <utility>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} * 1024;

std::FILE* open_file(const std::string& path) {
  if (path == "-") return fdopen(dup(STDIN_FILENO), "rb");
  if (std::filesystem::is_directory(path)) throw input_error(path, "this is a folder, not a trace");
  return std::fopen(path.c_str(), "rb");
}

}  // namespace

gzip_file::gzip_file(const std::string& path) : file_(open_file(path), std::fclose) {
  if (!file_) throw input_error(path, std::strerror(errno));
  std::error_code not_regular;
  const auto size = std::filesystem::file_size(path, not_regular);
  if (!not_regular) file_size_ = static_cast<double>(size);
  input_.resize(block_bytes);
  stream_ = std::make_unique<z_stream>();
  constexpr int gzip_only = 16;
  if (inflateInit2(stream_.get(), MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
}

gzip_file::~gzip_file() { inflateEnd(stream_.get()); }

bool gzip_file::fill() {
  if (stream_->avail_in > 0) return true;
  if (std::feof(file_.get()) != 0) return false;
  const std::size_t count = std::fread(input_.data(), 1, input_.size(), file_.get());
  if (std::ferror(file_.get()) != 0) throw value_error(std::strerror(errno));
  stream_->next_in = input_.data();
  stream_->avail_in = static_cast<uInt>(count);
  if (!std::exchange(started_, true) && std::memcmp(input_.data(), "\x1f\x8b\x08", 3) == 0) {
    inflated_.resize(block_bytes);
  }
  return count > 0;
}

std::span<const unsigned char> gzip_file::next_block() {
  while (fill()) {
    if (inflated_.empty()) return {input_.data(), std::exchange(stream_->avail_in, 0)};
    if (!inside_member_) inflateReset(stream_.get());
    stream_->next_out = inflated_.data();
    stream_->avail_out = block_bytes;
    const int status = inflate(stream_.get(), Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw value_error(stream_->msg == nullptr ? zError(status) : stream_->msg);
    }
    inside_member_ = status == Z_OK;
    if (stream_->next_out != inflated_.data()) return {inflated_.data(), stream_->next_out};
  }
  if (inside_member_) throw value_error("unexpected end of file");
  return {};
}

std::optional<double> gzip_file::progress() const {
  if (file_size_ == 0) return std::nullopt;
  return static_cast<double>(std::ftell(file_.get())) / file_size_;
}

}  // namespace linkwave
