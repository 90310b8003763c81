#include "workloads/traces/byte_source.hpp"

#include <archive.h>
#include <unistd.h>
#include <zlib.h>

#include <cstring>
#include <filesystem>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} * 1024;
constexpr std::size_t head_bytes = std::size_t{6} * 1024;

gzFile open_file(const std::string& path) {
  if (path == "-") return gzdopen(dup(STDIN_FILENO), "rb");
  if (std::filesystem::is_directory(path)) throw input_error(path, "this is a folder, not a trace");
  return gzopen(path.c_str(), "rb");
}

}  // namespace

byte_source::byte_source(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      file_(open_file(path), gzclose),
      archive_(archive_read_new(), archive_read_free),
      block_(block_bytes),
      head_(head_bytes, '\0') {
  if (!file_) throw input_error(path, std::strerror(errno));
  std::error_code not_regular;
  const auto size = std::filesystem::file_size(path, not_regular);
  if (!not_regular) file_size_ = static_cast<double>(size);

  const auto next_block = [](archive* /*reader*/, void* context, const void** data) -> la_ssize_t {
    auto& self = *static_cast<byte_source*>(context);
    *data = self.block_.data();
    const int count = gzread(self.file_.get(), self.block_.data(), block_bytes);
    int status = Z_OK;
    const std::string_view problem = gzerror(self.file_.get(), &status);
    if (status == Z_OK) return count;
    self.damage_ = problem.substr(problem.rfind(": ") + 2);
    return ARCHIVE_FATAL;
  };
  archive_read_support_filter_xz(archive_.get());
  archive_read_support_filter_zstd(archive_.get());
  archive_read_support_filter_bzip2(archive_.get());
  archive_read_support_format_raw(archive_.get());
  archive_read_support_format_empty(archive_.get());
  archive_entry* entry = nullptr;
  int status = archive_read_open(archive_.get(), this, nullptr, next_block, nullptr);
  if (status == ARCHIVE_OK) status = archive_read_next_header(archive_.get(), &entry);
  ended_ = status == ARCHIVE_EOF && damage_.empty();
  if (status != ARCHIVE_OK && !ended_) throw input_error(name_, damage());
  try {
    head_.resize(decompress(head_));
  } catch (const value_error& error) {
    throw input_error(name_, error.what());
  }
  unread_head_ = head_;
}

std::size_t byte_source::read(std::span<char> into) {
  const std::size_t from_head = unread_head_.copy(into.data(), into.size());
  unread_head_.remove_prefix(from_head);
  return from_head + decompress(into.subspan(from_head));
}

std::size_t byte_source::decompress(std::span<char> into) {
  if (ended_) return 0;
  const la_ssize_t count = archive_read_data(archive_.get(), into.data(), into.size());
  if (count < 0 || !damage_.empty()) throw value_error(damage());
  ended_ = count < std::ssize(into);
  return static_cast<std::size_t>(count);
}

std::string byte_source::damage() const {
  const char* cause = damage_.empty() ? archive_error_string(archive_.get()) : damage_.c_str();
  return std::string("the file is damaged or cut short") +
         (cause == nullptr ? "" : std::string(": ") + cause);
}

std::optional<double> byte_source::progress() const {
  if (file_size_ == 0) return std::nullopt;
  return static_cast<double>(gzoffset(file_.get())) / file_size_;
}

}  // namespace linkwave
