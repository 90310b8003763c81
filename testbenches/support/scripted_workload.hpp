// Runs an application that a test sets up, on a shipped platform.
#pragma once

#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/machine.hpp"
#include "testbenches/support/bench.hpp"

namespace linkwave::testing {

struct scripted_run {
  run_outcome outcome;
  std::map<std::string, double> summary;

  bool completed() const { return outcome.status == run_status::completed; }
  std::string reasons() const { return fmt::format("{}", fmt::join(outcome.reasons, "; ")); }
};

/// With `Config`, the application takes its settings from `workload.NAME`.
template <class Application, class... Config>
scripted_run run_scripted(const std::string& platform, const std::vector<std::string>& settings,
                          const std::function<void(Application&)>& set_up, int seed = 1) {
  static const std::function<void(Application&)>* script = nullptr;
  struct scripted : Application {
    struct config : Config... {
      void declare([[maybe_unused]] parameter_list& list) { (Config::declare(list), ...); }
    };
    scripted([[maybe_unused]] const config& choices, const site& where)
        : Application(where, static_cast<const Config&>(choices)...) {
      (*script)(*this);
    }
  };
  script = &set_up;
  registry catalog = built_ins();
  catalog.workloads.add<scripted>("scripted", "");
  const experiment plan =
      prepare({platform, {"scripted"}, {}, settings, std::to_string(seed)}, catalog);
  const run_results results = machine(plan).run();
  scripted_run run{results.outcome};
  for (const auto& [name, figure] : results.summary) run.summary[name] = figure.value().value_or(0);
  return run;
}

inline double in_seconds(sim_time time) { return std::chrono::duration<double>(time).count(); }

/// Workers from `first` up to `end` crash and restart at random, and every link loses frames.
inline std::vector<std::string> random_faults(int first, int end, const std::string& uptime,
                                              const std::string& downtime, int loss_percent) {
  std::vector<std::string> settings{fmt::format("nodes={}", end),
                                    fmt::format("loss={}%", loss_percent)};
  for (int node = first; node < end; ++node) {
    settings.push_back(fmt::format("node[{}].faults.mean_uptime={}", node, uptime));
    settings.push_back(fmt::format("node[{}].faults.mean_downtime={}", node, downtime));
  }
  return settings;
}

}  // namespace linkwave::testing
