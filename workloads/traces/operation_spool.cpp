#include "workloads/traces/operation_spool.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <system_error>

namespace linkwave {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{48} * 1024;
constexpr unsigned kind_bits = 4;

void require(bool succeeded) {
  if (succeeded) return;
  throw std::system_error(errno, std::generic_category(),
                          "cannot keep the trace in a temporary file (see TMPDIR)");
}

bool has_address(operation_kind kind) {
  return kind != operation_kind::compute && !is_interaction(kind);
}

/// Small steps in either direction become small numbers.
std::uint64_t fold(std::uint64_t step) { return (step << 1U) ^ (0 - (step >> 63U)); }
std::uint64_t unfold(std::uint64_t folded) { return (folded >> 1U) ^ (0 - (folded & 1U)); }

}  // namespace

std::uint64_t spill_file::append(std::span<const std::uint8_t> data) {
  if (!file_) {
    std::string name = std::filesystem::temp_directory_path() / "linkwave-XXXXXX";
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

void operation_spool::put(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) newest_.push_back(static_cast<std::uint8_t>(value | 0x80U));
  newest_.push_back(static_cast<std::uint8_t>(value));
}

std::uint64_t operation_spool::take() {
  std::uint64_t value = 0;
  for (unsigned shift = 0;; shift += 7) {
    const std::uint64_t byte = current_[cursor_++];
    value |= (byte & 0x7fU) << shift;
    if (byte < 0x80) return value;
  }
}

void operation_spool::append(const operation& next, const std::string& source, std::uint64_t line) {
  ++appended_;
  put(std::uint64_t{next.size} << kind_bits | static_cast<std::uint64_t>(next.kind));
  if (has_address(next.kind)) {
    put(fold(next.value - last_appended_address_));
    last_appended_address_ = next.value;
  } else {
    put(next.value);
  }
  if (is_interaction(next.kind)) {
    if (sources_.empty() || sources_.back() != &source) sources_.push_back(&source);
    put(next.peer);
    put(sources_.size() - 1);
    put(line);
  }
  if (newest_.size() >= chunk_bytes) {
    spilled_.push_back({file_.append(newest_), newest_.size()});
    newest_.clear();
  }
}

bool operation_spool::load_chunk() {
  cursor_ = 0;
  if (spilled_.empty()) {
    current_ = std::move(newest_);
    newest_.clear();
  } else {
    current_.resize(spilled_.front().size);
    file_.read(spilled_.front().offset, current_);
    spilled_.pop_front();
  }
  return !current_.empty();
}

std::span<const operation> operation_spool::next_batch() {
  std::size_t count = 0;
  while (count < batch_.size() && (cursor_ < current_.size() || load_chunk())) {
    operation& next = batch_[count++];
    const std::uint64_t head = take();
    next = {take(), static_cast<std::uint32_t>(head >> kind_bits), 0,
            static_cast<operation_kind>(head & ((1U << kind_bits) - 1))};
    if (has_address(next.kind)) next.value = last_delivered_address_ += unfold(next.value);
    if (is_interaction(next.kind)) {
      next.peer = static_cast<std::uint16_t>(take());
      source_ = take();
      line_ = take();
      break;
    }
  }
  delivered_ += count;
  return std::span(batch_).first(count);
}

std::string operation_spool::position() const {
  return *sources_.at(source_) + ":" + std::to_string(line_);
}

}  // namespace linkwave
