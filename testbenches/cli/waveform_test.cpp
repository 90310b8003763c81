#include "testbenches/support/waveform.hpp"

#include "testbenches/support/small_runs.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(waveforms, workspace)

namespace {

auto record(const std::string& arguments) {
  run_json(arguments + " --vcd run.vcd");
  return read_vcd(read_file("run.vcd"));
}

constexpr const char* small_sor = "netcache -w sor --set workload.n=64 --set workload.iterations=2";

}  // namespace

BOOST_AUTO_TEST_CASE(a_miss_shows_as_named_states) {
  write_file("miss.lwt", "0 compute 10\n0 read 0x120 4\n0 compute 3\n");
  auto signals = record("uniprocessor -w miss.lwt");
  constexpr std::int64_t cycle = 5000;
  const signal_history states{
      {0, "busy"}, {11 * cycle, "read"}, {87 * cycle, "busy"}, {90 * cycle, "idle"}};
  BOOST_TEST((signals["cpu.state"] == states));
  BOOST_TEST(value_at(signals["cpu.address"], 20 * cycle) == std::to_string(0x120));
  BOOST_TEST(value_at(signals["memory.state"], 20 * cycle) == "read");
}

BOOST_AUTO_TEST_CASE(the_waveform_agrees_with_the_statistics) {
  const auto results = run_json(small_sor);
  auto signals = record(small_sor);
  const auto share = [&](const std::string& path, const std::string& at_rest) {
    double active = 0;
    const signal_history& history = signals.at(path);
    for (auto change = history.begin(); std::next(change) != history.end(); ++change) {
      if (change->second != at_rest)
        active += static_cast<double>(std::next(change)->first - change->first);
    }
    return active / 1000 / results["time_ns"].get<double>();
  };
  const auto close = boost::test_tools::tolerance(1e-9);
  const auto& stats = results["stats"];
  BOOST_TEST(
      share("node[5].memory.state", "idle") == stats["node[5].memory.utilization"].get<double>(),
      close);
  BOOST_TEST(share("star.coherence[1].sender", "z") ==
                 stats["star.coherence[1].utilization"].get<double>(),
             close);
}

BOOST_AUTO_TEST_CASE(it_survives_a_round_trip_through_gtkwaves_format) {
  const auto signals = record(small_sor);
  BOOST_TEST(signals.size() > 100U);
  BOOST_TEST((read_vcd(shell("vcd2fst run.vcd run.fst >&2 && fst2vcd run.fst").out) == signals));
}

BOOST_AUTO_TEST_CASE(globs_and_a_window_select_a_part_of_the_whole) {
  auto whole = record(small_sor);
  const auto part = record(
      small_sor + std::string(" --probe 'node[*].cpu.state' --probe ring --from 5us --to 9us"));
  BOOST_TEST(part.size() == 16U + 2);
  for (const auto& [path, history] : part) {
    signal_history expected(whole[path].upper_bound(5'000'000), whole[path].upper_bound(9'000'000));
    expected[5'000'000] = value_at(whole[path], 5'000'000);
    BOOST_TEST((history == expected), path);
  }
  expect_failure("linkwave run optnet --vcd x.vcd --probe 'node[0].cpu.stat'", 2,
                 {"node[0].cpu.state"});
}

BOOST_AUTO_TEST_CASE(the_view_names_only_signals_that_exist) {
  const auto signals = record(small_sor);
  std::istringstream view(read_file("run.gtkw"));
  int shown = 0;
  for (std::string line; std::getline(view, line);) {
    if (!line.starts_with("+{")) continue;
    const std::string path = line.substr(line.find("} platform.") + 11);
    BOOST_TEST(signals.contains(path.ends_with(":0]") ? path.substr(0, path.rfind('[')) : path),
               line);
    ++shown;
  }
  BOOST_TEST(shown > 16);
}

BOOST_AUTO_TEST_CASE(a_deadlock_leaves_a_valid_file) {
  write_file("stuck.lwt", "0 barrier 0\n1 compute 1\n");
  expect_failure("linkwave run optnet -w stuck.lwt --vcd run.vcd", 3, {"deadlock"});
  BOOST_TEST(read_vcd(read_file("run.vcd"))["node[0].cpu.state"].rbegin()->second == "sync");
}

BOOST_AUTO_TEST_CASE(an_fst_file_holds_the_same_changes_in_less_room) {
  const auto signals = record(small_sor);
  run_json(small_sor + std::string(" --vcd='-my run.fst'"));
  BOOST_TEST((read_vcd(shell("fst2vcd './-my run.fst'").out) == signals));
  BOOST_TEST(4 * std::filesystem::file_size("-my run.fst") < std::filesystem::file_size("run.vcd"));
  BOOST_TEST(contains(read_file("-my run.gtkw"), "-my run.fst"));
  expect_failure(
      fmt::format("trap '' XFSZ; ulimit -f 200; linkwave run {} --vcd full.fst", small_sor), 1,
      {"cannot write full.fst"});
}

BOOST_AUTO_TEST_CASE(a_waveform_ends_at_its_size_limit_and_the_run_goes_on) {
  auto whole = record(small_sor);
  const command_result run =
      shell(fmt::format("linkwave run {} --vcd cut.vcd --max-size 100KiB", small_sor));
  BOOST_TEST((run.status == 0 && contains(run.err, "size limit")));
  BOOST_TEST(std::filesystem::file_size("cut.vcd") / 1024 == 100);
  for (const auto& [path, history] : read_vcd(read_file("cut.vcd"))) {
    BOOST_TEST(std::ranges::includes(whole[path], history), path);
  }
}

BOOST_AUTO_TEST_CASE(a_timeline_has_a_slice_for_each_miss_and_stall) {
  write_file("miss.lwt", "0 compute 10\n0 read 0x120 4\n0 compute 3\n");
  run_json("uniprocessor -w miss.lwt --timeline run.json --probe cpu.state --probe l1");
  const auto timeline = nlohmann::json::parse(read_file("run.json"));
  std::string slices;
  for (const auto& event : timeline["traceEvents"]) {
    if (event["ph"] != "X") continue;
    slices += fmt::format("{} {} {}; ", event["name"].get<std::string>(), event["ts"].dump(),
                          event["dur"].dump());
  }
  // In microseconds: 11 cycles of 5 ns, and then the memory's 76.
  for (const char* slice :
       {"busy 0.0 0.055", "0x120 0.055 0.38", "read 0.055 0.38", "busy 0.435 0.015"}) {
    BOOST_TEST(contains(slices, slice));
  }
}

BOOST_AUTO_TEST_CASE(slices_do_not_overlap_in_the_nanoseconds_that_perfetto_keeps) {
  // Each request starts as the last one ends, at any picosecond.
  run_json("fiber-memory --set workload.count=100 --timeline run.json --probe '*.address'");
  const auto timeline = nlohmann::json::parse(read_file("run.json"));
  const auto nanoseconds = [](double microseconds) { return std::llround(1000 * microseconds); };
  std::vector<long long> edges;
  for (const auto& event : timeline["traceEvents"]) {
    if (event["ph"] != "X") continue;
    edges.push_back(nanoseconds(event["ts"]));
    edges.push_back(edges.back() + nanoseconds(event["dur"]));
  }
  BOOST_TEST(edges.size() == 200U);
  BOOST_TEST(std::ranges::is_sorted(edges));
}

BOOST_AUTO_TEST_CASE(every_machine_has_a_ready_view_with_signals_that_move) {
  for (const auto& [platform, arguments] : small_runs()) {
    const auto signals = record(arguments + " --max-size 300KiB");
    const std::string view = read_file("run.gtkw");
    const auto moves_in_view = [&](const auto& signal) {
      return signal.second.size() > 1 && view.contains("platform." + signal.first);
    };
    BOOST_TEST(std::ranges::any_of(signals, moves_in_view), platform);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
