// The linkwave command: its arguments, and its exit statuses.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <sstream>

#include "cli/catalog_commands.hpp"
#include "cli/host/plugins.hpp"
#include "cli/manual_page.hpp"
#include "cli/output/console.hpp"
#include "cli/report/graph.hpp"
#include "cli/report/run_report.hpp"
#include "cli/run_command.hpp"
#include "cli/schema.hpp"
#include "cli/sweep/sweep_command.hpp"
#include "cli/trace_command.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/command_line_changes.hpp"

namespace linkwave {
namespace {

void add_platform_options(CLI::App& command, run_request& request) {
  command.add_option("PLATFORM", request.platform, "A shipped platform's name, or a YAML file")
      ->required();
  command
      .add_option("-w,--workload", request.workload,
                  "A generator's name, a trace file, or - for standard input. Repeat it to give "
                  "each processor its own trace")
      ->type_name("WORKLOAD")
      ->allow_extra_args(false);
  command.add_option("--format", request.format, "The trace format; recognized if left out")
      ->type_name(fmt::format("{}", fmt::join(trace_format_names, "|")));
  command
      .add_option("--set", request.settings,
                  "Set a platform parameter, workload.NAME, or a module's parameter by path")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void add_run_options(CLI::App& command, run_options& options) {
  add_platform_options(command, options.request);
  command.add_option("--seed", options.request.seed, "Seed of all random streams (default 1)")
      ->type_name("N");
  command
      .add_option("--warmup", options.request.warmup,
                  "Start the statistics after so many references, or so much time")
      ->type_name("N|TIME");
  command.add_flag("--json", options.json, "Print the full results as JSON");
  command
      .add_option("--out", options.out,
                  "Also save them as DIR/results.json, with a profile for `report`")
      ->type_name("DIR");
  command
      .add_option("--vcd", options.vcd,
                  "Write a waveform, as FST if the name ends in .fst, and a GTKWave view beside it")
      ->type_name("FILE");
  command.add_option("--timeline", options.timeline, "Write a timeline for Perfetto")
      ->type_name("FILE");
  command.add_option("--probe", options.probes, "Record only these probes, such as 'node[0].*'")
      ->type_name("GLOB")
      ->allow_extra_args(false);
  command.add_option("--from", options.from, "Start of the waveform")->type_name("TIME");
  command.add_option("--to", options.to, "End of the waveform")->type_name("TIME");
  command
      .add_option("--max-size", options.max_size,
                  "End it after so much text (default 4GiB, or no limit for FST and pipes)")
      ->type_name("SIZE");
}

void add_sweep_options(CLI::App& command, sweep_options& options) {
  command.add_option("STUDY", options.study, "A shipped study's name, or a YAML file")->required();
  command.add_option("--out", options.out, "The folder of results; running again resumes it")
      ->type_name("DIR")
      ->required();
  command.add_option("-j,--jobs", options.jobs, "Points at a time (default: one for each core)")
      ->type_name("N");
  command.add_flag("--slurm", options.slurm, "Run the points as Slurm job arrays");
}

void add_graph_options(CLI::App& command, run_request& request, graph_options& options) {
  add_platform_options(command, request);
  command.add_flag("--expand", options.expand, "Draw every instance, rather than one of each kind");
  command.add_option("-o,--out", options.out, "Write an .svg, .pdf, .png or .dot, not DOT text")
      ->type_name("FILE");
}

CLI::App* add_trace_command(CLI::App& trace, const char* name, const char* purpose,
                            run_request& request) {
  CLI::App* command = trace.add_subcommand(name, purpose);
  command
      ->add_option("INPUT", request.workload,
                   "A trace, or - for standard input. Give one for each processor if the format "
                   "names none")
      ->required();
  command->add_option("--format", request.format, "The input's format; recognized if left out");
  return command;
}

void add_output_options(CLI::App& command, trace_options& options) {
  command.add_option("-o,--out", options.out, "An .lwz or .lwt file, or - for standard output")
      ->type_name("FILE")
      ->required();
  command.add_option("--to", options.to, "The output's format, if its name does not tell")
      ->check(CLI::IsMember({"lwz", "lwt"}));
}

void add_record_options(CLI::App& command, trace_options& options, record_options& recording) {
  command.add_option("SOURCE", options.request.workload, "The program's C or C++ files")
      ->required();
  add_output_options(command, options);
  for (const std::string option : {"-I", "-D", "-L", "-l"}) {
    command.add_option(option, recording.compiler_options[option], "As for gcc")
        ->allow_extra_args(false);
  }
  command.add_option("--flag", recording.flags, "Any other flag for gcc, as in --flag=-std=c++23")
      ->allow_extra_args(false);
  command
      .add_option("--processors", recording.processors,
                  "Use at most so many processors (default: one for each thread, main included)")
      ->check(CLI::Range(1U, most_processors));
  command.add_flag("--ordered-locks", recording.ordered_locks,
                   "Replay every mutex in the order of the recording");
  command.footer("Whatever follows -- goes to the program as its arguments.");
}

/// Removes what follows `--` from a `trace record` command.
std::vector<std::string> take_program_arguments(int& argc, char** argv) {
  using namespace std::string_view_literals;
  if (argc < 3 || argv[1] != "trace"sv || argv[2] != "record"sv) return {};
  char** const end = argv + argc;
  char** const mark = std::find(argv, end, "--"sv);
  argc = static_cast<int>(mark - argv);
  return {mark == end ? end : mark + 1, end};
}

void add_convert_options(CLI::App& command, trace_options& options) {
  add_output_options(command, options);
  command.add_option("--platform", options.request.platform,
                     "Where a generator runs to be exported (default netcache)");
  command.add_option("--set", options.request.settings, "For a generator, as in `run`")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command.add_option("--seed", options.request.seed, "For a generator, as in `run`")
      ->type_name("N");
}

exit_status dispatch(int argc, char** argv) {
  CLI::App app("Simulates optical multiprocessors, their disks, clusters and networks", "linkwave");
  app.set_version_flag("--version", "linkwave " LINKWAVE_VERSION);
  app.require_subcommand(0, 1);

  run_options options;
  std::string name;
  CLI::App* run = app.add_subcommand("run", "Simulate a platform under a workload");
  add_run_options(*run, options);
  sweep_options sweeping;
  CLI::App* sweep = app.add_subcommand("sweep", "Run every point of a study");
  add_sweep_options(*sweep, sweeping);
  CLI::App* report = app.add_subcommand("report", "Write report.html for a run or a sweep");
  report->add_option("DIR", name, "What `--out` named")->required();
  graph_options drawing;
  CLI::App* graph = app.add_subcommand("graph", "Draw a platform through Graphviz");
  add_graph_options(*graph, options.request, drawing);
  CLI::App* check = app.add_subcommand("check", "Check a platform or a study without running it");
  add_platform_options(*check, options.request);
  CLI::App* list =
      app.add_subcommand("list", "List the platforms, studies, workloads, models and composites");
  CLI::App* describe = app.add_subcommand("describe", "Show the parameters and statistics of one");
  run_request described;
  describe->add_option("NAME", described.platform, "Anything that `list` names, or a platform file")
      ->required();
  describe
      ->add_option("-w,--workload", described.workload,
                   "For a platform: list the statistics that it has under this generator")
      ->type_name("WORKLOAD")
      ->allow_extra_args(false);
  CLI::App* schema = app.add_subcommand("schema", "Print the JSON Schema of a kind of file");
  schema->add_option("KIND", name, "The default is platform")
      ->check(CLI::IsMember({"platform", "study"}));
  trace_options tracing;
  CLI::App* trace =
      app.add_subcommand("trace", "Record, convert and inspect traces")->require_subcommand(1);
  record_options recording{.arguments = take_program_arguments(argc, argv)};
  CLI::App* record =
      trace->add_subcommand("record", "Build and run a pthreads program, and write its trace");
  add_record_options(*record, tracing, recording);
  CLI::App* convert = add_trace_command(
      *trace, "convert", "Write traces, or the generator that INPUT names, as lwz or lwt",
      tracing.request);
  add_convert_options(*convert, tracing);
  CLI::App* info =
      add_trace_command(*trace, "info", "Check a trace, and count its operations", tracing.request);
  info->add_flag("--json", tracing.json, "Print the counts as JSON");
  // What `sweep --slurm` submits. The empty group hides it from the help.
  std::size_t first_task = 0;
  CLI::App* task = app.add_subcommand("sweep-task")->group("");
  task->add_option("DIR", name)->required();
  task->add_option("FIRST", first_task)->required();
  const CLI::App* manual = app.add_subcommand("manual-page")->group("");
  std::vector<std::string> plugins;
  for (CLI::App* command :
       {run, sweep, report, graph, check, list, describe, schema, convert, task}) {
    command->add_option("--plugin", plugins, "Load your own models, policies and workloads")
        ->type_name("FILE")
        ->allow_extra_args(false);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    const int status = app.exit(error, help);
    print(help.str());
    return status == 0 ? exit_status::done : exit_status::bad_input;
  }
  refuse_conflicting_settings(*trace ? tracing.request : options.request);

  registry catalog = built_ins();
  for (const std::string& file : plugins) load_plugin(file, catalog);
  if (*run) return run_command(options, catalog);
  if (*sweep) return sweep_command(sweeping, catalog);
  if (*record) return trace_record_command(tracing, recording);
  if (*convert) return trace_convert_command(tracing, catalog);
  if (*info) return trace_info_command(tracing);
  if (*task) return sweep_task_command(name, first_task, catalog);
  if (*report) {
    print((is_sweep_folder(name) ? report_sweep(name) : report_run(name, catalog)).string() + "\n");
  } else if (*graph) {
    graph_command(options.request, drawing, catalog);
  } else if (*check) {
    print(check_file(options.request, catalog));
  } else if (*list) {
    print(list_catalog(catalog));
  } else if (*describe) {
    print(describe_entry(described, catalog));
  } else if (*manual) {
    print(manual_page(app));
  } else if (*schema) {
    print(name == "study" ? study_schema() : platform_schema(catalog));
  } else {
    fmt::print(stderr, "{}", app.help());
    return exit_status::bad_input;
  }
  return exit_status::done;
}

}  // namespace
}  // namespace linkwave

int main(int argc, char** argv) {
  // A closed pipe is then a failed write, which is reported.
  (void)std::signal(SIGPIPE, SIG_IGN);
  // So is a file that passes `ulimit -f`. Unlike SIG_IGN, a handler does not pass to a program.
  (void)std::signal(SIGXFSZ, [](int /*number*/) {});
  // If whoever started this process ignores it, the exit statuses of children would be lost.
  (void)std::signal(SIGCHLD, SIG_DFL);
  linkwave::send_kernel_reports_to_stderr();
  return static_cast<int>(linkwave::guarded([&] { return linkwave::dispatch(argc, argv); }));
}

// SystemC's library refers to this, though its own main is not used.
extern "C" int sc_main(int /*argc*/, char** /*argv*/) { return 1; }
