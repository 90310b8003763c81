// The linkwave command: its arguments, and its exit statuses.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/catalog_commands.hpp"
#include "cli/console.hpp"
#include "cli/run_command.hpp"
#include "cli/schema.hpp"
#include "platforms/netlist/built_ins.hpp"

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
  command.add_option("--out", options.out, "Also save them as DIR/results.json")->type_name("DIR");
  CLI::Option* vcd =
      command.add_option("--vcd", options.vcd, "Write a waveform, and a GTKWave view beside it")
          ->type_name("FILE");
  command.add_option("--probe", options.probes, "Record only these probes, such as 'node[0].*'")
      ->type_name("GLOB")
      ->allow_extra_args(false)
      ->needs(vcd);
  command.add_option("--from", options.from, "Start of the waveform")
      ->type_name("TIME")
      ->needs(vcd);
  command.add_option("--to", options.to, "End of the waveform")->type_name("TIME")->needs(vcd);
}

exit_status dispatch(int argc, char** argv) {
  CLI::App app("Simulates optical and link-switched multiprocessors.", "linkwave");
  app.set_version_flag("--version", "linkwave " LINKWAVE_VERSION);
  app.require_subcommand(0, 1);

  run_options options;
  std::string name;
  CLI::App* run = app.add_subcommand("run", "Simulate a platform under a workload");
  add_run_options(*run, options);
  CLI::App* check = app.add_subcommand("check", "Check a platform without running it");
  add_platform_options(*check, options.request);
  const CLI::App* list = app.add_subcommand("list", "List the platforms, workloads and models");
  CLI::App* describe = app.add_subcommand("describe", "Show the parameters and statistics of one");
  describe->add_option("NAME", name, "A platform, a YAML file, a workload or a model")->required();
  const CLI::App* schema = app.add_subcommand("schema", "Print the JSON Schema of platform files");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_status::done : exit_status::bad_input;
  }

  const registry& catalog = built_ins();
  if (*run) return run_command(options, catalog);
  if (*check) {
    print(check_platform(options.request, catalog));
  } else if (*list) {
    print(list_catalog(catalog));
  } else if (*describe) {
    print(describe_entry(name, catalog));
  } else if (*schema) {
    print(platform_schema(catalog));
  } else {
    fmt::print(stderr, "{}", app.help());
    return exit_status::bad_input;
  }
  return exit_status::done;
}

exit_status guarded(int argc, char** argv) {
  const auto report = [](const std::exception& error, exit_status status) {
    complain(error.what());
    return status;
  };
  try {
    return dispatch(argc, argv);
  } catch (const input_error& error) {
    return report(error, exit_status::bad_input);
  } catch (const limit_error& error) {
    return report(error, exit_status::unfinished);
  } catch (const std::exception& error) {
    return report(error, exit_status::failure);
  }
}

}  // namespace
}  // namespace linkwave

int main(int argc, char** argv) {
  // A closed pipe is then a failed write, which is reported.
  (void)std::signal(SIGPIPE, SIG_IGN);
  linkwave::send_kernel_reports_to_stderr();
  return static_cast<int>(linkwave::guarded(argc, argv));
}

// SystemC's library refers to this, though its own main is not used.
extern "C" int sc_main(int /*argc*/, char** /*argv*/) { return 1; }
