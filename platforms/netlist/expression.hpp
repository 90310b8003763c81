// Whole-number arithmetic in a platform file, such as `1 + $index % $channels`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace linkwave {

/// Division rounds down. Throws value_error for bad syntax, overflow or division by zero.
std::int64_t evaluate_arithmetic(std::string_view text,
                                 const std::function<std::int64_t(const std::string&)>& variable);

/// The letters, digits and underscores at the start of the text.
std::string_view leading_word(std::string_view text);

}  // namespace linkwave
