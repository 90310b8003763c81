#include "workloads/traces/line_reader.hpp"

#include <fmt/core.h>

#include <cstring>

#include "models/core/errors.hpp"
#include "models/core/file_content.hpp"

namespace linkwave {

line_reader::line_reader(std::unique_ptr<byte_source> source)
    : name_(source->name()),
      source_(std::move(source)),
      buffer_(longest_line + 1 + field_scanner::overrun, '\n'),
      next_(buffer_.data()),
      partial_line_(next_),
      end_(next_) {
  refill();
  const std::string_view text = without_byte_order_mark(ahead());
  next_ = end_ - text.size();
  if (text.contains('\0')) {
    throw input_error(name_,
                      "this is not plain text, an lwz trace or a ChampSim trace: it has zero "
                      "bytes, as UTF-16 does. Save it as UTF-8, or name its format with --format");
  }
  const std::size_t first_break = text.find_first_of("\r\n");
  if (text.find_first_not_of("\r\n", first_break) < text.find('\n')) {
    throw input_error(name_, "its lines end in a bare carriage return; save it with LF or CRLF");
  }
}

bool line_reader::refill() {
  const auto place = [this] { return fmt::format("{}:{}", name_, number_ + 1); };
  std::size_t size = ahead().size();
  if (size > longest_line) {
    throw input_error(place(), fmt::format("the line is longer than {} bytes", longest_line));
  }
  std::memmove(buffer_.data(), next_, size);
  try {
    const std::size_t count =
        source_->read(std::span(buffer_).first(longest_line + 1).subspan(size));
    if (count == 0 && size == 0) return false;
    size += count;
    if (count == 0) buffer_[size++] = '\n';
  } catch (const value_error& error) {
    throw input_error(place(), error.what());
  }
  buffer_[size] = '\n';
  next_ = buffer_.data();
  end_ = next_ + size;
  partial_line_ = next_ + (ahead().rfind('\n') + 1);
  return true;
}

}  // namespace linkwave
