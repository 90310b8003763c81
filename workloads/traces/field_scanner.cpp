#include "workloads/traces/field_scanner.hpp"

#include <fmt/core.h>

#include <charconv>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

[[noreturn]] void bad_number(std::string_view word, std::string_view what, int base,
                             std::errc error) {
  if (word.empty() || word.starts_with('#')) {
    throw value_error(fmt::format("the {} is missing", what));
  }
  const char* expected =
      base == 16 ? "is not a hexadecimal number" : "is not a whole decimal number";
  throw value_error(
      fmt::format("the {} {} {}", what, quote(word),
                  error == std::errc::result_out_of_range ? "does not fit 64 bits" : expected));
}

}  // namespace

std::uint64_t decimal_number(std::string_view word, std::string_view what) {
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(word.begin(), word.end(), value);
  if (error != std::errc{} || stop != word.end()) bad_number(word, what, 10, error);
  return value;
}

void field_scanner::unexpected(field_scanner rest) {
  throw value_error("unexpected " + quote(rest.rest()) + " after the last field");
}

void field_scanner::check_number(field_scanner field, std::string_view what, int base,
                                 const char* stop, char separator) {
  const std::string_view word = field.word();
  std::uint64_t value = 0;
  const std::errc error = std::from_chars(word.begin(), word.end(), value, base).ec;
  if (error != std::errc{} || !ends_number(*stop, separator)) bad_number(word, what, base, error);
}

}  // namespace linkwave
