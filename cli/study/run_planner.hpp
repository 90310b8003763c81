// Turns the runs of a study into experiments. Each platform file is read once, so one that is
// edited during a sweep changes nothing in it.
#pragma once

#include "cli/study/study.hpp"
#include "platforms/netlist/experiment.hpp"

namespace linkwave {

class run_planner {
 public:
  run_planner(const study& plan, const registry& catalog) : study_(plan), catalog_(catalog) {}

  /// Throws input_error, which names the point.
  experiment prepare_run(std::size_t run);

 private:
  const platform_file& platform_named(const document& name);
  void locate_traces(document& workload) const;

  const study& study_;
  const registry& catalog_;
  std::filesystem::path folder_ = std::filesystem::path(study_.source.name).parent_path();
  std::map<std::string, platform_file> platforms_;
};

/// Throws an input_error again, with the point at which it was found.
[[noreturn]] void fail_at_run(const study& plan, std::size_t run, const std::string& message);

}  // namespace linkwave
