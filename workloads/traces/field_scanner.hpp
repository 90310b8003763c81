// Reads the fields of one trace line. Failures throw value_error, and the caller adds the place.
#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

namespace linkwave {

class field_scanner {
 public:
  explicit field_scanner(std::string_view line) : at_(line.begin()), end_(line.end()) {
    skip_blanks();
  }

  /// Whether only a comment is left, if anything.
  bool done() const { return at_ == end_ || *at_ == '#'; }

  std::string_view rest() const { return {at_, end_}; }

  std::string_view word() {
    const char* start = at_;
    while (!at_field_end(at_)) ++at_;
    const std::string_view found{start, at_};
    skip_blanks();
    return found;
  }

  bool skip_hex_prefix() {
    const bool found = end_ - at_ > 2 && at_[0] == '0' && (at_[1] == 'x' || at_[1] == 'X');
    if (found) at_ += 2;
    return found;
  }

  /// `what` names the field in a message. A `separator` must follow the digits, if one is given.
  template <int Base>
  std::uint64_t number(std::string_view what, char separator = '\0') {
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(at_, end_, value, Base);
    const bool separated = separator != '\0' && stop != end_ && *stop == separator;
    if (error != std::errc{} || !(separator == '\0' ? at_field_end(stop) : separated))
        [[unlikely]] {
      bad_number(what, Base, error == std::errc::result_out_of_range);
    }
    at_ = separated ? stop + 1 : stop;
    skip_blanks();
    return value;
  }

  void expect_end() const;

 private:
  static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }
  bool at_field_end(const char* at) const { return at == end_ || is_blank(*at) || *at == '#'; }

  void skip_blanks() {
    while (at_ != end_ && is_blank(*at_)) ++at_;
  }

  [[noreturn]] void bad_number(std::string_view what, int base, bool too_large);

  const char* at_;
  const char* end_;
};

}  // namespace linkwave
