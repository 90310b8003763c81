// The usual litmus tests, under their usual names, each with the outcome that release consistency
// forbids. Source: Alglave, Maranget and Tautschnig, TOPLAS 2014.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace linkwave {

/// One instruction, on the variable x (0) or y (1), which are zero at first.
struct litmus_step {
  enum class action : std::uint8_t { read, write, fence };

  action does;
  std::uint32_t variable = 0;
  /// What a write stores, or what a read finds in the forbidden outcome.
  std::uint64_t value = 0;
};

struct litmus_test {
  std::string name;
  std::vector<std::vector<litmus_step>> threads;
  /// Reads by the first thread, once all have ended. They are part of the outcome.
  std::vector<litmus_step> finally;
};

const std::vector<litmus_test>& litmus_tests();

}  // namespace linkwave
