#include "workloads/traces/field_scanner.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"

namespace linkwave {

void field_scanner::expect_end() const {
  if (!done()) throw value_error("unexpected " + quote(rest()) + " after the last field");
}

void field_scanner::bad_number(std::string_view what, int base, bool too_large) {
  if (done()) throw value_error(fmt::format("the {} is missing", what));
  const char* expected =
      base == 16 ? "is not a hexadecimal number" : "is not a whole decimal number";
  throw value_error(fmt::format("the {} {} {}", what, quote(word()),
                                too_large ? "does not fit 64 bits" : expected));
}

}  // namespace linkwave
