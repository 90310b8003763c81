#include "cli/run_command.hpp"

#include "cli/host/atomic_file.hpp"
#include "cli/host/stop_signals.hpp"
#include "cli/output/json_results.hpp"
#include "cli/output/progress_line.hpp"
#include "cli/output/saved_run.hpp"
#include "cli/output/text_summary.hpp"
#include "cli/run_outputs.hpp"
#include "cli/waveform_run.hpp"
#include "models/kernel/systemc.hpp"
#include "platforms/netlist/unused_settings.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

run_results simulate_with_progress(machine& built, const waveform_run& waves) {
  progress_line progress;
  catch_stop_signals();
  const auto keep_going = [&] {
    if (progress.is_due()) progress.show("simulated " + readable(kernel_time()), built.progress());
    return !stop_requested();
  };
  return waves.is_wanted() ? waves.run(built, keep_going) : built.run(keep_going);
}

}  // namespace

exit_status run_command(const run_options& options, const registry& catalog) {
  // Taking thousands of modules apart is slow, and the process is about to end.
  static const experiment& plan = *new experiment(prepare(options.request, catalog));
  const waveform_run waves(options, plan);
  static machine& built = *new machine(plan);
  check_outputs(options, built.inputs());
  if (options.out) {
    make_results_folder(*options.out);
    machine::start_profile();
  }

  const run_results results = simulate_with_progress(built, waves);
  const run_outcome& outcome = results.outcome;
  if (outcome.status != run_status::completed) complain_of(outcome);
  if (outcome.status == run_status::interrupted) die_of_stop_signal();
  if (stop_requested()) {
    // The same signal may have ended the program that wrote a piped trace.
    complain("interrupted at " + readable(outcome.end));
    die_of_stop_signal();
  }

  const std::string json = options.json || options.out ? json_results(plan, results) : "";
  const auto show = [&] {
    if (options.json) return print(json);
    if (outcome.status != run_status::completed) return;
    print(text_summary(options.request.platform + " running " + plan.workload->name(), results,
                       plan.clock));
  };
  try {
    if (options.out) save_file(fs::path(*options.out) / results_file, json);
    if (options.out) save_profile(*options.out, results, json);
  } catch (const std::system_error&) {
    // A full disk need not cost the run's results.
    show();
    throw;
  }
  show();
  if (outcome.status != run_status::completed) return exit_status::unfinished;
  for (const std::string& each : unused_settings(plan)) complain(each);
  return exit_status::done;
}

}  // namespace linkwave
