#include "workloads/traces/field_scanner.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"

namespace linkwave {

void field_scanner::unexpected(std::string_view text) {
  throw value_error("unexpected " + quote(text) + " after the last field");
}

void field_scanner::check_number(field_scanner field, std::string_view what, int base, bool whole) {
  if (field.done()) throw value_error(fmt::format("the {} is missing", what));
  std::uint64_t value = 0;
  const std::errc error = std::from_chars(field.at_, field.end_, value, base).ec;
  if (error == std::errc{} && whole) return;
  const char* expected =
      base == 16 ? "is not a hexadecimal number" : "is not a whole decimal number";
  throw value_error(
      fmt::format("the {} {} {}", what, quote(field.word()),
                  error == std::errc::result_out_of_range ? "does not fit 64 bits" : expected));
}

}  // namespace linkwave
