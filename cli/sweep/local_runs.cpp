#include "cli/sweep/local_runs.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <cstring>

#include "cli/host/atomic_file.hpp"
#include "cli/host/process_pool.hpp"
#include "cli/output/console.hpp"
#include "cli/output/json_results.hpp"
#include "cli/output/saved_run.hpp"
#include "cli/output/text_summary.hpp"
#include "cli/sweep/fingerprint.hpp"
#include "cli/sweep/sweep_progress.hpp"
#include "workloads/traces/open_traces.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_reason = 500;

/// The child's side. What it prints is the run's log.
exit_status simulate_run(const sweep_state& sweep, run_planner& planner, std::size_t run,
                         const fs::path& built) {
  // Taking thousands of modules apart is slow, and the process is about to end.
  static const experiment& plan = *new experiment(planner.prepare_run(run));
  save_file(built / "config.yaml", config_text(plan));
  static machine& elaborated = *new machine(plan);
  if (sweep.plan.profile) machine::start_profile();
  const run_results results = elaborated.run();
  if (fingerprint_of(plan, sweep.plan, files_behind(plan.workload->traces())) !=
      sweep.fingerprints.at(run)) {
    throw std::runtime_error("its platform, its trace or the program changed during the sweep");
  }
  const std::string text = json_results(plan, results);
  save_file(built / results_file, text);
  if (sweep.plan.profile) save_profile(built, results, text);
  if (results.outcome.status != run_status::completed) {
    complain_of(results.outcome);
    return exit_status::unfinished;
  }
  print(text_summary(sweep.plan.label_of(run), results, plan.clock));
  run_record record{sweep.fingerprints.at(run), point_status::completed, "", text.size()};
  record.take_figures(results);
  save_file(built / record_file, record.serialize());
  return exit_status::done;
}

std::pair<point_status, std::string> failure_of(const child_end& end, const study& plan) {
  if (end.timed_out) {
    return {point_status::timeout,
            fmt::format("no result within the study's timeout of {} s", plan.timeout.count())};
  }
  if (end.signal != 0) {
    return {point_status::crashed,
            fmt::format("signal {} ({})", end.signal, strsignal(end.signal))};
  }
  const std::string said = last_complaint(end.output);
  switch (static_cast<exit_status>(end.status)) {
    case exit_status::bad_input:
      return {point_status::bad_input, said};
    case exit_status::unfinished:
      return {said.starts_with(name_of(run_status::deadlock)) ? point_status::deadlock
                                                              : point_status::limit,
              said};
    default:
      return {point_status::failed, said};
  }
}

/// The parent's side. Only it commits, so a child that outlives a killed sweep harms nothing.
run_record keep_run(const sweep_state& sweep, std::size_t run, const fs::path& built,
                    const child_end& end) {
  save_file(built / "log.txt", end.output);
  if (!end.succeeded()) {
    const auto [status, reason] = failure_of(end, sweep.plan);
    return commit_failure(sweep, run, built, status, reason);
  }
  sweep.folder.commit_run(built, run_name(sweep.plan, run));
  return {.status = point_status::completed};
}

}  // namespace

run_record commit_failure(const sweep_state& sweep, std::size_t run, const fs::path& built,
                          point_status status, const std::string& reason) {
  run_record record{sweep.fingerprints.at(run), status,
                    boost::replace_all_copy(reason, "\n  ", "; ")};
  if (record.reason.size() > longest_reason) {
    record.reason = record.reason.substr(0, longest_reason) + "... (see log.txt)";
  }
  save_file(built / record_file, record.serialize());
  sweep.folder.commit_run(built, run_name(sweep.plan, run));
  return record;
}

void run_locally(const sweep_state& sweep, run_planner& planner, std::span<const std::size_t> runs,
                 std::size_t jobs) {
  sweep_progress progress("ran", runs.size());
  process_pool pool(jobs, sweep.plan.timeout, [&] { progress.tick(); });
  for (const std::size_t run : runs) {
    const fs::path built = sweep.folder.start_run();
    const auto body = [&] { return simulate_run(sweep, planner, run, built); };
    pool.start([&] { return static_cast<int>(guarded(body)); },
               [&, run, built](const child_end& end) {
                 progress.advance(sweep.plan.label_of(run), keep_run(sweep, run, built, end));
               });
  }
  pool.drain();
}

}  // namespace linkwave
