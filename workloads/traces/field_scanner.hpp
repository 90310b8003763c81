// Reads the fields of one trace line. Failures throw value_error, and the caller adds the place.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

namespace linkwave {

/// The value of a whole word, which `what` names in a message.
std::uint64_t decimal_number(std::string_view word, std::string_view what);

/// Inlining is forced, because g++ stops once it has grown a joined target enough.
class field_scanner {
 public:
  /// A word that is skipped is compared at once, which may read this far past the newline.
  static constexpr std::size_t overrun = 16;

  /// The line must end in a newline, which stops every scan and so saves a test for each byte.
  [[gnu::always_inline]] explicit field_scanner(const char* line) : at_(line) { skip_blanks(); }

  /// Whether only a comment is left, if anything.
  bool done() const { return class_of(*at_) == end_of_record; }

  std::string_view rest() const { return {at_, line_end()}; }

  [[gnu::always_inline]] const char* line_end() const {
    const char* end = at_;
    while (*end != '\n') [[unlikely]] {
      ++end;
    }
    return end;
  }

  [[gnu::always_inline]] std::string_view word() {
    const char* start = at_;
    while (!ends_field(*at_)) ++at_;
    const std::string_view found{start, at_};
    leave_field_at(at_);
    return found;
  }

  /// Skips the next word if it is this one, followed by a space.
  [[gnu::always_inline]] bool skip_word(std::string_view expected) {
    if (std::memcmp(at_, expected.data(), expected.size()) != 0 || at_[expected.size()] != ' ') {
      return false;
    }
    at_ += expected.size() + 1;
    skip_blanks();
    return true;
  }

  [[gnu::always_inline]] bool skip_hex_prefix() {
    const bool found = at_[0] == '0' && (at_[1] == 'x' || at_[1] == 'X') && at_[2] != '\n';
    if (found) at_ += 2;
    return found;
  }

  /// `what` names the field in a message. A `separator` must follow the digits, if one is given.
  template <int Base>
  [[gnu::always_inline]] std::uint64_t number(std::string_view what, char separator = '\0') {
    // So few digits cannot overflow. from_chars, which checks each one, is much slower.
    constexpr std::size_t safe_digits = Base == 16 ? 16 : 19;
    const auto [value, stop] = digits<Base>();
    if (!has_up_to(safe_digits, stop) || !ends_number(*stop, separator)) [[unlikely]] {
      check_number(*this, what, Base, stop, separator);
    }
    leave_field_at(separator == '\0' ? stop : stop + 1);
    return value;
  }

  /// Takes the next field if it is a decimal number of up to nine digits.
  [[gnu::always_inline]] bool take_short_number(double& into) {
    const auto [value, stop] = digits<10>();
    if (!has_up_to(9, stop) || !ends_field(*stop)) return false;
    leave_field_at(stop);
    into = static_cast<std::int32_t>(value);
    return true;
  }

  [[gnu::always_inline]] void expect_end() const {
    if (!done()) unexpected(*this);
  }

 private:
  /// A hexadecimal digit's class is its value.
  static constexpr std::uint8_t other = 16, end_of_record = 17, blank = 18;
  static constexpr std::array<std::uint8_t, 256> classes = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(other);
    for (std::uint8_t digit = 0; digit < 16; ++digit) {
      table["0123456789abcdef"[digit]] = table["0123456789ABCDEF"[digit]] = digit;
    }
    table['#'] = table['\n'] = end_of_record;
    table[' '] = table['\t'] = table['\r'] = blank;
    return table;
  }();

  static std::uint8_t class_of(char c) { return classes[static_cast<unsigned char>(c)]; }
  static bool ends_field(char c) { return class_of(c) >= end_of_record; }

  static bool ends_number(char c, char separator) {
    return separator == '\0' ? ends_field(c) : c == separator;
  }
  /// Whether there are 1 to `most` characters before `stop`.
  bool has_up_to(std::size_t most, const char* stop) const {
    return static_cast<std::size_t>(stop - at_ - 1) < most;
  }

  /// The value of the digits that come next, modulo 2^64, and their end.
  template <int Base>
  [[gnu::always_inline]] std::pair<std::uint64_t, const char*> digits() const {
    // Most counts, labels and ranks have one.
    if (Base == 10 && class_of(at_[0]) < Base && class_of(at_[1]) >= Base) {
      return {class_of(at_[0]), at_ + 1};
    }
    std::uint64_t value = 0;
    const char* stop = at_;
#pragma GCC unroll 8
    for (; class_of(*stop) < Base; ++stop) value = value * Base + class_of(*stop);
    return {value, stop};
  }

  [[gnu::always_inline]] void skip_blanks() {
    while (class_of(*at_) == blank) [[unlikely]] {
      ++at_;
    }
  }

  /// One blank between two fields is the usual case.
  [[gnu::always_inline]] void leave_field_at(const char* stop) {
    at_ = stop;
    if (class_of(*at_) != blank) return;
    ++at_;
    skip_blanks();
  }

  // These take copies, so that a scanner can stay in registers.
  [[gnu::cold, gnu::noinline]] static void check_number(field_scanner field, std::string_view what,
                                                        int base, const char* stop, char separator);
  [[noreturn, gnu::noinline]] static void unexpected(field_scanner rest);

  const char* at_;
};

}  // namespace linkwave
