#include "platforms/netlist/expression.hpp"

#include <algorithm>
#include <cctype>

#include "models/core/errors.hpp"
#include "models/core/units.hpp"

namespace linkwave {
namespace {

constexpr std::size_t longest_expression = 256;
/// A chain of parameters multiplies this on the stack.
constexpr std::size_t deepest_parenthesis = 16;

class arithmetic {
 public:
  using lookup = std::function<std::int64_t(const std::string&)>;

  arithmetic(std::string_view text, const lookup& variable) : rest_(text), variable_(variable) {}

  std::int64_t whole() {
    const std::int64_t value = sum();
    if (!rest_.empty()) throw value_error("unexpected " + quote(rest_));
    return value;
  }

 private:
  /// Takes the next character if it is one of `wanted`, and returns it.
  char take(std::string_view wanted) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    if (rest_.empty() || !wanted.contains(rest_.front())) return '\0';
    const char taken = rest_.front();
    rest_.remove_prefix(1);
    return taken;
  }

  static std::int64_t apply(char sign, std::int64_t left, std::int64_t right) {
    if (sign == '/' || sign == '%') {
      if (right <= 0) throw value_error("division by " + std::to_string(right));
      const std::int64_t remainder = left % right;
      if (sign == '%') return remainder < 0 ? remainder + right : remainder;
      return left / right - (remainder < 0 ? 1 : 0);
    }
    std::int64_t result = 0;
    bool overflows = false;
    if (sign == '+') overflows = __builtin_add_overflow(left, right, &result);
    if (sign == '-') overflows = __builtin_sub_overflow(left, right, &result);
    if (sign == '*') overflows = __builtin_mul_overflow(left, right, &result);
    if (overflows) throw value_error("the result is too large");
    return result;
  }

  std::int64_t sum() {
    std::int64_t value = product();
    while (const char sign = take("+-")) value = apply(sign, value, product());
    return value;
  }

  std::int64_t product() {
    std::int64_t value = factor();
    while (const char sign = take("*/%")) value = apply(sign, value, factor());
    return value;
  }

  std::int64_t factor() {
    const char opener = take("($");
    if (opener == '(') {
      if (++depth_ > deepest_parenthesis) {
        throw value_error("parentheses nest at most " + std::to_string(deepest_parenthesis) +
                          " deep");
      }
      const std::int64_t value = sum();
      --depth_;
      if (take(")") == '\0') throw value_error("a parenthesis is not closed");
      return value;
    }
    const std::string word(leading_word(rest_));
    if (word.empty()) throw value_error("a number or $name is missing before " + quote(rest_));
    rest_.remove_prefix(word.size());
    return opener == '$' ? variable_(word) : static_cast<std::int64_t>(parse_count(word));
  }

  std::string_view rest_;
  const lookup& variable_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string_view leading_word(std::string_view text) {
  const auto* end =
      std::ranges::find_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; });
  return {text.begin(), end};
}

std::int64_t evaluate_arithmetic(std::string_view text, const arithmetic::lookup& variable) {
  if (text.size() > longest_expression)
    throw value_error("an expression is at most 256 characters");
  return arithmetic(text, variable).whole();
}

}  // namespace linkwave
