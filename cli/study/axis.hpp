// One thing that a study varies, and the values that it takes.
#pragma once

#include <map>

#include "cli/study/amount.hpp"
#include "platforms/netlist/document.hpp"

namespace linkwave {

/// No study has more runs, which are its points times its seeds.
inline constexpr std::size_t most_runs = 100'000;

[[noreturn]] void too_many_runs(const origin& from);

class axis {
 public:
  using choice = std::uint32_t;
  /// The point leaves this axis as the platform has it.
  static constexpr choice unset = ~choice{0};

  struct value {
    document written;
    std::string label;
    std::optional<amount> number;
  };

  explicit axis(std::string name) : name_(std::move(name)) {}

  /// Takes one value, a list, or a range. Everything here throws input_error.
  std::vector<choice> add_all(const document& values);
  choice add(const document& written);

  /// The value that means the same as `written`.
  choice find(const document& written) const;

  const std::string& name() const { return name_; }
  const std::vector<value>& values() const { return values_; }

  /// The unit that all its values share, if they are all numbers.
  std::optional<std::string_view> unit() const;

 private:
  value interpret(const document& written) const;
  std::vector<choice> add_range(const document& range);

  std::string name_;
  std::vector<value> values_;
  std::map<std::string, choice> by_meaning_;
};

}  // namespace linkwave
