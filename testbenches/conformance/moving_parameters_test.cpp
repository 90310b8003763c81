// A parameter that nothing reads makes a sweep measure the default.
#include "testbenches/support/small_runs.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(moving_parameters, workspace)

/// Values that differ from the default. Some may be refused.
std::vector<std::string> other_values(const std::string& name, const std::string& usual) {
  // The choices, and the limits that a small run reaches only when they are far from the default.
  static const std::map<std::string, std::vector<std::string>> listed{
      {"access", {"token"}},
      {"allreduce", {"ring"}},
      {"buffer", {"1MiB"}},
      {"circuits", {"released"}},
      {"collectives", {"linear"}},
      {"columns", {"1"}},
      {"control", {"polled"}},
      {"disconnect_command", {"sent"}},
      {"disk_model", {"hp97560"}},
      {"distances", {"none"}},
      {"framing", {"asynchronous"}},
      {"l1_replacement", {"fifo"}},
      {"l1_write", {"through"}},
      {"layout", {"packed"}},
      {"link_level", {"pin"}},
      {"min_free", {"1"}},
      {"mode", {"shared"}},
      {"model", {"thesis"}},
      {"network", {"shared", "switched", "both"}},
      {"outstanding_updates", {"per_home"}},
      {"page", {"512B"}},
      {"policy", {"forced"}},
      {"prefetch", {"naive"}},
      {"queue", {"0"}},
      {"ring_replacement", {"lru"}},
      {"ring_storage", {"electronic"}},
      {"scheduling", {"sstf", "clook"}},
      {"scheme", {"sequential"}},
      {"switch", {"palomar"}},
      {"technology", {"future"}},
      {"timing", {"datasheet"}},
      {"tlb_entries", {"2"}},
      {"tuning", {"200cycles", "200ns"}},
  };
  if (listed.contains(name)) return listed.at(name);
  if (usual == "true" || usual == "false") return {"true", "false"};
  std::size_t digits = 0;
  const double number = std::stod(usual, &digits);
  const auto with_unit = [&](double value) {
    return fmt::format("{}{}", value, usual.substr(digits));
  };
  return {with_unit(number == 0 ? 2 : 2 * number), with_unit(number / 2), with_unit(1)};
}

std::string with_setting(std::string arguments, const std::string& name, const std::string& value) {
  const std::string option = " --set " + name + "=";
  if (const std::size_t start = arguments.find(option); start != std::string::npos) {
    arguments.erase(start, arguments.find(" --", start + 1) - start);
  }
  return arguments + option + value;
}

BOOST_AUTO_TEST_CASE(each_parameter_of_each_machine_moves_something_or_is_said_to_be_unused) {
  for (const auto& [platform, arguments] : small_runs()) {
    const nlohmann::json usual = run_json(arguments);
    for (const auto& row : printed_table("linkwave describe " + platform, "Parameters")) {
      const std::string& name = row[0];
      // One is meant to change nothing, and the others only decide whether a run is refused.
      if (name == "lockstep" || name == "ram" || name == "wrap" || name == "ports" ||
          name == "capacity" || name == "compensation" || (name == "disks" && row[1] == "true"))
        continue;
      const auto shows = [&](const std::string& value) {
        const command_result run =
            shell("linkwave run --json " + with_setting(arguments, name, value));
        if (run.status != 0) return false;
        const auto changed = nlohmann::json::parse(run.out);
        const bool moved =
            changed["stats"] != usual["stats"] || changed["time_ns"] != usual["time_ns"];
        const bool said = contains(run.err, fmt::format("{}={}: unused", name, value));
        BOOST_TEST(!(moved && said), platform << ": " << run.err);
        return moved || said;
      };
      BOOST_TEST(std::ranges::any_of(other_values(name, row[1]), shows), platform << ": " << name);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_setting_that_the_run_depends_on_is_not_called_unused) {
  write_file("sum.txt", "0 compute 1e6\n0 allreduce 8 0\n0 barrier\n1 allreduce 8 0\n1 barrier\n");
  for (const std::string platform : {"cluster", "no-paralelo"}) {
    const command_result run =
        shell("linkwave run " + platform +
              " -w sum.txt --set flop_rate=2Mflop/s --set allreduce=ring --set collectives=linear");
    BOOST_TEST(run.status == 0);
    BOOST_TEST(run.err == "");
  }
}

BOOST_AUTO_TEST_CASE(a_sweep_names_the_axes_that_moved_nothing) {
  write_file("study.yaml",
             "format: 1\nplatform: no-paralelo\nsweep:\n  nodes: [2, 3]\n  ram: [4MiB, 8MiB]\n");
  const command_result sweep = shell("linkwave sweep study.yaml --out results");
  BOOST_TEST(sweep.status == 0);
  BOOST_TEST(contains(sweep.err, "the axis 'ram' is unused"));
  BOOST_TEST(!contains(sweep.err, "'nodes'"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
