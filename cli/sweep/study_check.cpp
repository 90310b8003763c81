#include "cli/sweep/study_check.hpp"

#include <algorithm>

#include "cli/host/process_pool.hpp"
#include "cli/output/console.hpp"
#include "cli/sweep/fingerprint.hpp"
#include "cli/sweep/sweep_progress.hpp"
#include "platforms/netlist/machine.hpp"
#include "workloads/traces/open_traces.hpp"

namespace linkwave {
namespace {

/// The figures that a study asks for by name, against those that its machines have.
class figure_check {
 public:
  explicit figure_check(const study& plan) : plan_(plan) {}

  void learn(std::size_t at_point, const run_record& record) {
    for (const auto* list : {&record.summary, &record.statistics}) {
      for (const figure& each : *list) known_.insert(each.name);
    }
    for (const published_value& each : plan_.published) {
      for (const auto& [own, divisor] : each.parts) {
        if (own == at_point || divisor == at_point) check(each, record);
      }
    }
  }

  void check_measures() const {
    for (const document& each : plan_.measures) {
      if (known_.empty() || known_.contains(each.text)) continue;
      each.from.fail(unknown_name("statistic", each.text, {known_.begin(), known_.end()}));
    }
  }

 private:
  void check(const published_value& value, const run_record& record) const {
    std::vector<std::string> names;
    if (!plan_.baselines.empty()) names = {"normalized_time", "speedup"};
    if (std::ranges::contains(names, value.figure.text)) return value.check_unit("");
    if (const figure* found = record.find(value.figure.text)) return value.check_unit(found->unit);
    for (const auto* list : {&record.summary, &record.statistics}) {
      for (const figure& each : *list) names.push_back(each.name);
    }
    value.figure.from.fail(unknown_name("figure", value.figure.text, names));
  }

  const study& plan_;
  std::set<std::string> known_;
};

/// In a child process, since SystemC elaborates once. Prints the figures that the run will have.
exit_status elaborate(const experiment& run, const study& plan) {
  [[maybe_unused]] static const machine& built = *new machine(run);
  if (plan.measures.empty() && plan.published.empty()) return exit_status::done;
  run_results results{.window = {.to = sim_time::zero()}};
  results.statistics = measure(results.window);
  results.summary = summarize(results.statistics);
  run_record record;
  record.take_figures(results);
  print("\n" + record.serialize());
  return exit_status::done;
}

std::string last_line(const std::string& output) {
  return output.substr(output.rfind('\n', output.size() - 2) + 1);
}

}  // namespace

checked_runs check_runs(const study& plan, run_planner& planner, const results_folder* folder,
                        std::size_t jobs) {
  checked_runs checked;
  figure_check figures(plan);
  std::map<std::size_t, std::string> refusals;
  sweep_progress progress("checked", plan.runs());
  process_pool pool(jobs, plan.timeout, [&] { progress.tick(); });
  for (std::size_t run = 0; run < plan.runs() && refusals.empty(); ++run) {
    const experiment prepared = planner.prepare_run(run);
    const std::vector<std::string> traces = files_behind(prepared.workload->traces());
    checked.fingerprints.push_back(fingerprint_of(prepared, plan, traces));
    run_record kept;
    if (folder != nullptr) {
      for (const auto& input : prepared.inputs) folder->refuse_as_input(input);
      for (const auto& trace : traces) folder->refuse_as_input(trace);
      kept = folder->record(run_name(plan, run), checked.fingerprints.back());
    }
    // A machine that crashes or hangs here is no fault of the study, and gets its row later.
    const auto on_end = [&, run](const child_end& end) {
      if (end.status == static_cast<int>(exit_status::bad_input)) {
        refusals[run] = last_complaint(end.output);
      } else if (end.succeeded()) {
        figures.learn(run / plan.seeds, run_record::parse(last_line(end.output)));
      }
    };
    if (kept.status == point_status::completed) {
      figures.learn(run / plan.seeds, kept);
    } else {
      checked.to_do.push_back(run);
      if (run % plan.seeds == 0) {
        pool.start(
            [&] { return static_cast<int>(guarded([&] { return elaborate(prepared, plan); })); },
            on_end);
      }
    }
    progress.advance();
    progress.tick();
  }
  pool.drain();
  if (!refusals.empty()) fail_at_run(plan, refusals.begin()->first, refusals.begin()->second);
  figures.check_measures();
  return checked;
}

}  // namespace linkwave
