#include "cli/sweep/slurm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <iterator>
#include <sstream>
#include <thread>
#include <utility>

#include "cli/host/atomic_file.hpp"
#include "cli/host/digest.hpp"
#include "cli/host/external_program.hpp"
#include "cli/host/plugins.hpp"
#include "cli/host/stop_signals.hpp"
#include "cli/output/console.hpp"
#include "cli/sweep/local_runs.hpp"
#include "cli/sweep/sweep_progress.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

/// The command is in the arguments, so no name is ever part of a script.
constexpr const char* task_script = "#!/bin/sh\nexec \"$@\"\n";
/// A busy controller fails a query now and then.
constexpr int most_failed_queries = 5;

/// A line of runs for each task. It exists only while jobs may be in the queue.
fs::path tasks_file(const results_folder& folder) { return folder.own() / "tasks"; }

std::string job_name(const results_folder& folder) {
  return fmt::format("linkwave-{:016x}", digest_of(fs::canonical(folder.root()).string()));
}

void cancel_jobs(const results_folder& folder) {
  output_of({"scancel", "--name=" + job_name(folder)});
}

/// Asks ever more rarely, to spare the controller. `on_query` follows each answer.
void await_jobs(const results_folder& folder, const std::function<void()>& tick,
                const std::function<void()>& on_query) {
  const auto started = std::chrono::steady_clock::now();
  for (int failures = 0;;) {
    try {
      const std::string queued =
          output_of({"squeue", "--all", "--noheader", "--format=%i", "--name=" + job_name(folder)});
      failures = 0;
      on_query();
      if (queued.empty()) return;
    } catch (const program_error& error) {
      if (++failures == most_failed_queries) {
        throw program_error(fmt::format("{}; the jobs named {} may still be running", error.what(),
                                        job_name(folder)));
      }
    }
    const auto now = std::chrono::steady_clock::now();
    const auto next = now + std::clamp<std::chrono::nanoseconds>((now - started) / 20, 500ms, 30s);
    while (std::chrono::steady_clock::now() < next) {
      std::this_thread::sleep_for(100ms);
      tick();
    }
  }
}

void submit_array(const sweep_state& sweep, std::size_t first, std::size_t count,
                  std::optional<std::size_t> throttle) {
  const fs::path root = fs::canonical(sweep.folder.root());
  std::vector<std::string> command{
      "sbatch",
      "--parsable",
      "--job-name=" + job_name(sweep.folder),
      fmt::format("--array=0-{}{}", count - 1, throttle ? fmt::format("%{}", *throttle) : ""),
      "--ntasks=1",
      "--chdir=" + root.string(),
      "--output=" + boost::replace_all_copy(root.string(), "%", "%%") + "/slurm/%A_%a.log"};
  command.insert(command.end(), sweep.plan.slurm.options.begin(), sweep.plan.slurm.options.end());
  command.insert(command.end(), {root / "slurm/task.sh", fs::read_symlink("/proc/self/exe"),
                                 "sweep-task", root, std::to_string(first)});
  for (const fs::path& plugin : loaded_plugins()) command.push_back("--plugin=" + plugin.string());
  complain(fmt::format("submitted job array {}, of {} task{}", boost::trim_copy(output_of(command)),
                       count, count == 1 ? "" : "s"));
}

void submit(const sweep_state& sweep, std::span<const std::size_t> runs,
            std::optional<std::size_t> throttle) {
  const slurm_settings& settings = sweep.plan.slurm;
  const std::size_t chunk = settings.chunk.value_or(divide_up(runs.size(), settings.array_size));
  const std::size_t tasks = divide_up(runs.size(), chunk);
  std::string listing;
  for (std::size_t first = 0; first < runs.size(); first += chunk) {
    listing += fmt::format(
        "{}\n", fmt::join(runs.subspan(first, std::min(chunk, runs.size() - first)), " "));
  }
  fs::create_directories(sweep.folder.root() / "slurm");
  save_file(sweep.folder.root() / "slurm/task.sh", task_script);
  save_file(tasks_file(sweep.folder), listing);
  for (std::size_t first = 0; first < tasks; first += settings.array_size) {
    try {
      submit_array(sweep, first, std::min(settings.array_size, tasks - first), throttle);
    } catch (const program_error&) {
      if (stop_requested()) throw interruption();
      if (first > 0) cancel_jobs(sweep.folder);
      fs::remove(tasks_file(sweep.folder));
      throw;
    }
  }
}

}  // namespace

void require_slurm(const results_folder& folder) {
  if (fs::weakly_canonical(folder.root()).string().contains('\\')) {
    throw input_error(folder.root(), "Slurm cannot write its logs to a path with a backslash");
  }
  try {
    output_of({"sbatch", "--version"});
  } catch (const program_error& error) {
    throw program_error(
        fmt::format("--slurm: {}; without --slurm the sweep runs here", error.what()));
  }
}

void run_on_slurm(const sweep_state& sweep, std::span<const std::size_t> runs,
                  std::optional<std::size_t> throttle) {
  // An earlier failure must not be taken for this one's outcome.
  for (const std::size_t run : runs) {
    if (sweep.record(run).status == point_status::pending) continue;
    sweep.folder.discard_run(run_name(sweep.plan, run));
  }
  std::vector<std::size_t> waiting(runs.begin(), runs.end());
  sweep_progress progress("ran", runs.size());
  const auto has_ended = [&](std::size_t run) {
    const run_record record = sweep.record(run);
    if (record.status != point_status::pending) progress.advance(sweep.plan.label_of(run), record);
    return record.status != point_status::pending;
  };
  try {
    submit(sweep, runs, throttle);
    await_jobs(sweep.folder, [&] { progress.tick(); }, [&] { std::erase_if(waiting, has_ended); });
  } catch (const interruption&) {
    cancel_jobs(sweep.folder);
    throw;
  }
  fs::remove(tasks_file(sweep.folder));
  for (const std::size_t run : waiting) {
    progress.advance(sweep.plan.label_of(run),
                     commit_failure(sweep, run, sweep.folder.start_run(), point_status::failed,
                                    "its Slurm task was canceled, ran out of time or memory, or "
                                    "could not start; see the logs in slurm/"));
  }
}

bool await_earlier_jobs(const results_folder& folder) {
  if (!fs::exists(tasks_file(folder))) return false;
  bool told = false;
  const auto tick = [&] {
    if (stop_requested()) throw interruption();
    if (std::exchange(told, true)) return;
    complain(fmt::format("waiting for an earlier sweep's jobs; `scancel --name={}` ends them",
                         job_name(folder)));
  };
  try {
    await_jobs(folder, tick, [] {});
  } catch (const program_error& error) {
    throw program_error(
        fmt::format("{}. If they are not, remove {}", error.what(), tasks_file(folder).string()));
  }
  fs::remove(tasks_file(folder));
  return true;
}

std::vector<std::size_t> runs_of_task(const results_folder& folder, std::size_t first_task) {
  const char* index = std::getenv("SLURM_ARRAY_TASK_ID");
  if (index == nullptr) throw input_error("sweep-task", "only `sweep --slurm` starts this command");
  std::ifstream tasks(tasks_file(folder));
  std::string line;
  for (std::size_t left = first_task + parse_count(index) + 1; left > 0; --left) {
    if (!std::getline(tasks, line)) throw input_error(tasks_file(folder), "there is no such task");
  }
  std::istringstream numbers(line);
  return {std::istream_iterator<std::size_t>(numbers), {}};
}

}  // namespace linkwave
