// Runs a workload of your own on a shipped platform. The arguments are KEY=VALUE settings.
#pragma once

#include <fmt/core.h>

#include "models/kernel/systemc.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/machine.hpp"

template <class Workload>
int run_example(const std::string& platform, int argc, char** argv) try {
  using namespace linkwave;
  registry catalog = built_ins();
  catalog.workloads.add<Workload>("example", "");
  const experiment plan =
      prepare({.platform = platform, .workload = {"example"}, .settings = {argv + 1, argv + argc}},
              catalog);
  const run_outcome outcome = machine(plan).run().outcome;
  for (const std::string& reason : outcome.reasons) fmt::print(stderr, "{}\n", reason);
  fmt::print("it took {} us\n", outcome.end / 1us);
  return outcome.status == run_status::completed ? 0 : 3;
} catch (const linkwave::input_error& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
