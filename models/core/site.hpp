// What a model learns from its surroundings when it is built.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "models/core/errors.hpp"
#include "models/core/parameters.hpp"

namespace linkwave {

struct site {
  std::uint64_t seed = 1;
  /// For a workload: the processors of the machine.
  std::uint32_t processors = 1;
  /// For a module: the number of sockets in each of its port arrays and optional ports.
  std::map<std::string, std::uint32_t> port_sizes;

  std::uint32_t size_of(const std::string& port) const {
    const auto found = port_sizes.find(port);
    return found == port_sizes.end() ? 0 : found->second;
  }
};

/// Runs a configuration's own `check`, for the rules that span parameters, if it has one.
template <class Config>
void check_combination(const Config& config, const site& where) {
  if constexpr (requires { config.check(where); }) config.check(where);
}

/// Returns the configuration, or throws value_error. Constructors use it, so that a testbench gets
/// the same checks as a platform file.
template <class Config>
Config checked(Config config, const site& where) {
  parameter_list parameters;
  config.declare(parameters);
  parameters.check_ranges();
  check_combination(config, where);
  return config;
}

}  // namespace linkwave
