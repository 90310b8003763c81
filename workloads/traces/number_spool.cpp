#include "workloads/traces/number_spool.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

namespace linkwave {
namespace {

void require(bool succeeded) {
  if (succeeded) return;
  throw std::system_error(errno, std::generic_category(),
                          "cannot keep the trace in a temporary file (see TMPDIR)");
}

}  // namespace

std::uint64_t spill_file::append(std::span<const std::uint8_t> data) {
  if (!file_) {
    std::error_code no_folder;
    std::string name = std::filesystem::temp_directory_path(no_folder) / "linkwave-XXXXXX";
    errno = no_folder.value();
    require(!no_folder);
    const int descriptor = mkstemp(name.data());
    require(descriptor >= 0);
    unlink(name.c_str());
    file_.reset(fdopen(descriptor, "w+b"));
  }
  require(std::fwrite(data.data(), 1, data.size(), file_.get()) == data.size() &&
          std::fflush(file_.get()) == 0);
  size_ += data.size();
  return size_ - data.size();
}

void spill_file::read(std::uint64_t offset, std::span<std::uint8_t> into) const {
  require(pread(fileno(file_.get()), into.data(), into.size(), static_cast<off_t>(offset)) ==
          std::ssize(into));
}

void number_spool::put_bytes(std::span<const std::uint8_t> bytes) {
  put(bytes.size());
  if (room() < bytes.size()) make_room(bytes.size());
  free_ = std::ranges::copy(bytes, free_).out;
}

/// A step at a time, so that thousands of short spools touch little memory.
void number_spool::make_room(std::size_t bytes) {
  constexpr std::size_t step = 512;
  const std::size_t kept = used();
  newest_.resize(kept + bytes + step);
  free_ = newest_.data() + kept;
}

void number_spool::spill() {
  spilled_.push_back({file_.append(std::span(newest_).first(used())), used()});
  free_ = newest_.data();
}

bool number_spool::load_chunk() {
  if (spilled_.empty()) {
    newest_.resize(used());
    current_ = std::exchange(newest_, {});
    free_ = nullptr;
  } else {
    current_.resize(spilled_.front().size);
    file_.read(spilled_.front().offset, current_);
    spilled_.pop_front();
  }
  unread_ = current_.data();
  return !current_.empty();
}

}  // namespace linkwave
