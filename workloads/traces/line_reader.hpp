// The lines of a text trace, in constant memory.
#pragma once

#include <string_view>
#include <vector>

#include "workloads/traces/byte_source.hpp"
#include "workloads/traces/field_scanner.hpp"

namespace linkwave {

class line_reader {
 public:
  static constexpr std::size_t longest_line = std::size_t{64} * 1024;

  explicit line_reader(std::unique_ptr<byte_source> source);
  explicit line_reader(const std::string& path)
      : line_reader(std::make_unique<byte_source>(path)) {}

  /// Gives the next line, without its newline and valid until the next call. False at the end.
  [[gnu::always_inline]] bool next(std::string_view& line) {
    if (!has_line()) return false;
    line = ahead().substr(0, ahead().find('\n'));
    next_ += line.size() + 1;
    ++number_;
    return true;
  }

  /// Gives `take` a scanner of each line that has a field, while it returns true. False at the end.
  template <class Take>
  [[gnu::always_inline]] bool scan(Take take) {
    while (has_line()) {
      ++number_;
      field_scanner fields(next_);
      const bool wants_more = fields.done() || take(fields);
      next_ = fields.line_end() + 1;
      if (!wants_more) return true;
    }
    return false;
  }

  /// The lines that are buffered and still to come. At first, that is the start of the file. A
  /// newline follows them, so each can be scanned.
  std::string_view ahead() const { return {next_, end_}; }

  const std::string& name() const { return name_; }
  std::uint64_t number() const { return number_; }
  std::string position() const { return name_ + ":" + std::to_string(number_); }
  std::optional<double> progress() const { return source_->progress(); }

 private:
  [[gnu::always_inline]] bool has_line() {
    while (next_ >= partial_line_) [[unlikely]] {
      if (!refill()) return false;
    }
    return true;
  }
  [[gnu::noinline]] bool refill();

  std::string name_;
  std::unique_ptr<byte_source> source_;
  std::vector<char> buffer_;
  const char* next_;
  const char* partial_line_;  // what follows the last newline
  const char* end_;
  std::uint64_t number_ = 0;
};

}  // namespace linkwave
