#include "workloads/synthetic/litmus_tests.hpp"

namespace linkwave {

const std::vector<litmus_test>& litmus_tests() {
  using action = litmus_step::action;
  constexpr std::uint32_t x = 0;
  constexpr std::uint32_t y = 1;
  constexpr litmus_step fence{action::fence};
  constexpr auto read = [](std::uint32_t variable, std::uint64_t found) {
    return litmus_step{action::read, variable, found};
  };
  constexpr auto write = [](std::uint32_t variable, std::uint64_t value) {
    return litmus_step{action::write, variable, value};
  };
  static const std::vector<litmus_test> all{
      // One variable, which needs no fence.
      {"corr", {{write(x, 1)}, {read(x, 1), read(x, 0)}}},
      {"coww", {{write(x, 1), write(y, 1), write(x, 2)}}, {read(x, 1)}},
      {"cowr", {{write(x, 1), write(y, 1), read(x, 2)}, {write(x, 2)}}, {read(x, 1)}},
      {"corw", {{read(x, 2), write(x, 1)}, {write(x, 2)}}, {read(x, 2)}},
      {"cowr0", {{write(x, 1), write(y, 1), read(x, 0)}}},
      {"corr2", {{write(x, 1)}, {write(x, 2)}, {read(x, 1), read(x, 2)}, {read(x, 2), read(x, 1)}}},
      // Two variables.
      {"mp", {{write(x, 1), fence, write(y, 1)}, {read(y, 1), fence, read(x, 0)}}},
      {"sb", {{write(x, 1), fence, read(y, 0)}, {write(y, 1), fence, read(x, 0)}}},
      {"lb", {{read(x, 1), fence, write(y, 1)}, {read(y, 1), fence, write(x, 1)}}},
      {"s", {{write(x, 2), fence, write(y, 1)}, {read(y, 1), fence, write(x, 1)}}, {read(x, 2)}},
      {"r", {{write(x, 1), fence, write(y, 1)}, {write(y, 2), fence, read(x, 0)}}, {read(y, 2)}},
      {"2+2w",
       {{write(x, 1), fence, write(y, 2)}, {write(y, 1), fence, write(x, 2)}},
       {read(x, 1), read(y, 1)}},
      {"wrc", {{write(x, 1)}, {read(x, 1), fence, write(y, 1)}, {read(y, 1), fence, read(x, 0)}}},
      {"iriw",
       {{write(x, 1)},
        {write(y, 1)},
        {read(x, 1), fence, read(y, 0)},
        {read(y, 1), fence, read(x, 0)}}},
  };
  return all;
}

}  // namespace linkwave
