#include "workloads/software/sgpc/primes.hpp"

#include <array>

namespace linkwave::sgpc {
namespace {

struct interval {
  std::uint32_t from;
  std::uint32_t to;
  sim_time time;
};

constexpr std::array<interval, 3> intervals{
    {{1, 4750, 29'600ms}, {4750, 6800, 30'300ms}, {6800, 8375, 30'100ms}}};
constexpr const char* primes_path = "/bin/primos";

int find_primes(module_context& module) {
  const interval& part = intervals.at(std::stoul(module.request.arguments.at(0)));
  for (std::uint32_t number = std::max(part.from, 2U); number < part.to; ++number) {
    std::uint32_t divisor = 2;
    while (number % divisor != 0) ++divisor;
    if (divisor == number) module.output += std::to_string(number) + "\n";
  }
  module.self.compute(part.time);
  return 0;
}

std::string sieve(std::uint32_t limit) {
  std::vector<bool> is_composite(limit);
  std::string listing;
  for (std::uint32_t number = 2; number < limit; ++number) {
    if (is_composite[number]) continue;
    listing += std::to_string(number) + "\n";
    for (std::uint32_t multiple = number; multiple < limit; multiple += number) {
      is_composite[multiple] = true;
    }
  }
  return listing;
}

}  // namespace

void primes::config::declare(parameter_list& parameters) {
  parameters.add("distributed", distributed, "Through SGPC, or else one interval after another");
  parameters.add("copies", copies, 1, 1000, "Of each interval");
  parameters.add("repeatable", repeatable, "Whether a module runs again if its host crashes");
  settings::declare(parameters);
}

primes::primes(const config& choices, const site& where)
    : application(where, checked(choices, where)), copies_(choices.copies) {
  add_executable(primes_path, kibibytes(24), find_primes);
  std::vector<module_request> parts;
  parts.reserve(copies_ * intervals.size());
  for (std::size_t part = 0; part < copies_ * intervals.size(); ++part) {
    parts.push_back({.path = primes_path,
                     .arguments = {std::to_string(part % intervals.size())},
                     .repeatable = choices.repeatable});
  }
  if (choices.distributed) {
    start_session_on(0, [this, parts](interf_pc& library) {
      for (const module_info& each : library.run_all(parts)) found_ += library.output_of(each);
    });
  } else {
    start_on(0, "primos", [this, parts](process& self) {
      for (const module_request& each : parts) found_ += run_directly(self, each);
    });
  }
}

void primes::verify() const {
  const std::string once = sieve(intervals.back().to);
  std::string expected;
  for (std::uint32_t copy = 0; copy < copies_; ++copy) expected += once;
  if (found_ != expected) throw std::runtime_error("the modules' primes differ from a sieve's");
}

}  // namespace linkwave::sgpc
