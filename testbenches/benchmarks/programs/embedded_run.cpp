// embedded_run FIGURE PLATFORM WORKLOAD [KEY=VALUE]...
// Runs a platform as a testbench of one's own would, and prints one count of its summary.
#include <fmt/core.h>

#include "platforms/netlist/embedded_platform.hpp"

int sc_main(int argc, char** argv) {
  if (argc < 4) return 2;
  const linkwave::embedded_platform platform(
      "platform",
      {.platform = argv[2], .workload = {argv[3]}, .settings = {argv + 4, argv + argc}});
  sc_core::sc_start();
  const linkwave::run_results results = platform.results();
  fmt::print("{}\n", results[argv[1]].count.value_or(0));
  return results.outcome.status == linkwave::run_status::completed ? 0 : 3;
}
