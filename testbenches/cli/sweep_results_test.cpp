// What a sweep's tables say, against single runs and formulas.
#include <cmath>

#include "testbenches/cli/sweep_support.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(sweep_results, workspace)

namespace {

/// One processor that computes for so many cycles of 5 ns.
void write_computations(const std::vector<std::uint64_t>& lengths) {
  for (const std::uint64_t each : lengths) {
    write_file(fmt::format("{}.lwt", each), fmt::format("0 compute {}\n", each));
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_row_is_the_single_run_and_names_its_folder) {
  small_study("sweep: {rate: [10Gb/s, 20Gb/s]}\nmeasure: [ring.capacity, 'node[*].l2.reads']");
  sweep_study();
  const auto row = read_csv()[1];
  const auto alone = run_json("netcache --set workload.n=16 --set rate=20Gb/s");
  BOOST_TEST(row["time_ns"] == alone["time_ns"].dump());
  for (const auto& [name, value] : alone["summary"].items())
    BOOST_TEST(row.at(name) == value.dump());
  BOOST_TEST(row["ring.capacity_bytes"] == alone["stats"]["ring.capacity"].dump());
  double reads = 0;
  for (int i = 0; i < 16; ++i)
    reads += alone["stats"][fmt::format("node[{}].l2.reads", i)].get<double>();
  BOOST_TEST(number(row["node[*].l2.reads"]) == reads);

  const std::string folder = "out/points/" + row["point"].get<std::string>();
  BOOST_TEST(nlohmann::json::parse(read_file(folder + "/results.json"))["stats"] == alone["stats"]);
  BOOST_TEST(run_json(folder + "/config.yaml")["stats"] == alone["stats"]);
  BOOST_TEST(contains(read_file(folder + "/log.txt"), "rate=20Gb/s"));
}

BOOST_AUTO_TEST_CASE(the_table_is_the_same_however_many_run_at_a_time) {
  small_study("sweep: {nodes: [16, 2, 8], workload.n: [40, 8]}\nseeds: 2\nbaseline: {nodes: 2}");
  sweep_study("--out one -j 1");
  sweep_study("--out many -j 5");
  BOOST_TEST(read_csv("one/results.csv").size() == 6);
  BOOST_TEST(read_file("one/results.csv") == read_file("many/results.csv"));
  BOOST_TEST(read_file("one/runs.csv") == read_file("many/runs.csv"));
}

BOOST_AUTO_TEST_CASE(seeds_give_a_mean_and_a_students_t_interval,
                     *boost::unit_test::tolerance(1e-4)) {
  write_file("study.yaml",
             "format: 1\nplatform: optnet\nworkload: remote_access\nseed: 7\nseeds: 5");
  sweep_study();
  std::vector<double> times;
  double mean = 0;
  for (int seed = 7; seed < 12; ++seed) {
    times.push_back(run_json(fmt::format("optnet -w remote_access --seed {}", seed))["time_ns"]);
    mean += times.back() / 5;
  }
  double variance = 0;
  for (const double time : times) variance += (time - mean) * (time - mean) / 4;
  constexpr double t_with_4_degrees = 2.7764;
  const auto row = read_csv()[0];
  BOOST_TEST(variance > 0);
  BOOST_TEST(number(row["time_ns"]) == mean);
  BOOST_TEST(number(row["time_ns_ci95"]) == t_with_4_degrees * std::sqrt(variance / 5));
  BOOST_TEST(row["references"] == "3000");
  BOOST_TEST(column(read_csv("out/runs.csv"), "seed") == "7 8 9 10 11");
  BOOST_TEST(number(read_csv("out/runs.csv")[4]["time_ns"]) == times[4]);
}

BOOST_AUTO_TEST_CASE(each_point_is_compared_with_the_baseline_that_shares_its_other_axes) {
  write_computations({100, 400, 800});
  write_file("study.yaml", R"(format: 1
platform: uniprocessor
sweep:
  clock: [100MHz, 200MHz]
  together: {workload: [100.lwt, 400.lwt], l1_ways: [1, 2]}
points: [{clock: 50MHz, workload: 800.lwt}]
baseline: {workload: 400.lwt}
)");
  sweep_study();
  BOOST_TEST(column(read_csv(), "time_ns") == "1000 4000 500 2000 16000");
  BOOST_TEST(column(read_csv(), "normalized_time") == "0.25 1 0.25 1 -");
  BOOST_TEST(column(read_csv(), "speedup") == "4 1 4 1 -");
}

BOOST_AUTO_TEST_CASE(pandas_reads_numbers_as_numbers_and_a_long_time_exactly) {
  write_computations({1'700'000'000'000'001});
  write_file("study.yaml", R"(format: 1
platform: uniprocessor
workload: 1700000000000001.lwt
sweep: {l1_size: [8KiB, 16KiB]})");
  sweep_study();
  const command_result read = shell(R"(/usr/bin/python3 -c 'import pandas
table = pandas.read_csv("out/results.csv")
print(table.time_ns[1], table.l1_size_bytes.sum(), table.busy_fraction.dtype)')");
  BOOST_TEST(read.out == "8500000000000005 24576 float64\n", read.err);
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_a_spreadsheet_and_inside_the_folder) {
  for (const char* name : {"=1+1.lwt", "a,\"b\".lwt", "up/x.lwt", "up_x.lwt"})
    write_file(name, "0 compute 1\n");
  small_study(
      R"(sweep: {workload: ["=1+1.lwt", 'a,"b".lwt', up/../up/x.lwt, up/x.lwt, up_x.lwt]})");
  sweep_study();
  BOOST_TEST(column(read_csv(), "workload") ==
             R"('=1+1.lwt a,"b".lwt up/../up/x.lwt up/x.lwt up_x.lwt)");
  BOOST_TEST(shell("ls out/points/*/results.json | wc -l").out == "5\n");
}

BOOST_AUTO_TEST_CASE(a_point_that_sticks_hangs_or_fails_gets_a_row_and_the_others_go_on) {
  write_file("stuck.lwt", "0 barrier 1\n1 compute 1\n");
  write_file("late.lwt", "0 unlock 1\n");
  write_file("long.lwt", "0 compute 9000000000000000000\n");
  const std::string points = "timeout: 3s\nsweep: {workload: [stuck.lwt, long.lwt, ";
  small_study(points + "{type: sor, iterations: 100000000}, {type: gauss, n: 8}]}");
  expect_failure("linkwave sweep study.yaml --out out", 3, {" s left", "1 completed", "1 timeout"});
  const auto rows = read_csv();
  BOOST_TEST(column(rows, "status") == "deadlock limit timeout completed");
  BOOST_TEST(contains(rows[0]["reason"], "waits for barrier 1 at stuck.lwt:1"));
  BOOST_TEST(contains(rows[1]["reason"], "100 days"));
  BOOST_TEST(contains(rows[2]["reason"], "timeout of 3 s"));
  BOOST_TEST(rows[0]["time_ns"] == "");

  small_study(points + "late.lwt]}");
  expect_failure("linkwave sweep study.yaml --out out", 2, {"bad_input: late.lwt:1"});
}

BOOST_AUTO_TEST_CASE(a_point_that_crashes_gets_a_row) {
  small_study("sweep: {workload: [{type: sor, iterations: 100000000}, {type: gauss, n: 8}]}");
  expect_failure("ulimit -c 0; ulimit -S -t 1; linkwave sweep study.yaml --out out", 1,
                 {"crashed"});
  BOOST_TEST(column(read_csv(), "status") == "crashed completed");
  BOOST_TEST(contains(read_csv()[0]["reason"], "CPU time limit"));
}

BOOST_AUTO_TEST_CASE(published_values_are_compared_in_their_own_units,
                     *boost::unit_test::tolerance(1e-9)) {
  write_computations({600'000'000, 300'000'000});
  const std::string study = R"(format: 1
platform: uniprocessor
sweep: {workload: [600000000.lwt, 300000000.lwt]}
published:
  - &first {source: T1, where: {workload: 600000000.lwt}, figure: time_ns, tolerance: 5%, )";
  write_file("study.yaml", study + R"(value: 3.2s}
  - {<<: *first, value: 3.2s, tolerance: 200ms}
  - {source: T2, where: &half {workload: 300000000.lwt}, figure: time_ns, low: 1s, high: 1400ms,
     tolerance: 10%}
  - {source: T3, where: *half, figure: time_ns, relative_to: {workload: 600000000.lwt}, low: 52%,
     tolerance: 1 point}
  - {source: T4, where: *half, figure: busy_fraction, low: 0.5, tolerance: 0}
  - {source: T5, where: *half, figure: ring_hit_rate, value: 70%, tolerance: 0}
)");
  sweep_study();
  const auto rows = read_csv("out/published.csv");
  BOOST_TEST(column(rows, "verdict") == "miss match match miss match not measured");
  const std::vector<std::pair<double, double>> expected{
      {3, -0.2}, {3, -0.2}, {1.5, 0.1}, {50, -2}, {1, 0}};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    BOOST_TEST(number(rows[i]["measured"]) == expected[i].first);
    BOOST_TEST(number(rows[i]["difference"]) == expected[i].second);
  }
  for (const auto& [ending, cause] : std::map<std::string, std::string>{
           {"value: 3.2}", "cannot be compared with time_ns, which is in ns"},
           {"value: '3,2s'}", "comma"},
           {"low: 3s, high: 2s}", "ends before it starts"},
           {"low: 3s, value: 2s}", "either `value`"},
           {"value: 3s}\n  - {<<: *first, figure: time}", "the nearest is 'time_ns'"},
           {"value: 3s}\n  - {<<: *first, where: {}}", "must choose one point"}}) {
    expect_failure("linkwave check " + write_file("bad.yaml", study + ending), 2,
                   {"bad.yaml:", cause});
  }
}

BOOST_AUTO_TEST_CASE(a_published_value_may_pool_the_points_of_an_axis,
                     *boost::unit_test::tolerance(1e-9)) {
  // On the slow clock these take 2 and 12 µs, and on the fast one 1 and 6.
  write_computations({200, 1200});
  const std::string study = R"(format: 1
platform: uniprocessor
sweep: {workload: [200.lwt, 1200.lwt], clock: [100MHz, 200MHz]}
seeds: 2
published:
  - &slow {source: T, where: {clock: 100MHz}, figure: time_ns, tolerance: 0, )";
  write_file("study.yaml", study + R"(mean_over: workload, value: 7us}
  - {<<: *slow, where: {}, mean_over: [workload, clock]}
  - {<<: *slow, excess_over: {clock: 200MHz}, value: 95%, tolerance: 10 points}
  - {<<: *slow, excess_over: {workload: 1200.lwt}, value: 0%}
  - {source: T, figure: time_ns, where: {clock: 200MHz}, max_over: workload, high: 5us, tolerance: 0}
  - {source: T, figure: time_ns, where: {clock: 200MHz}, min_over: workload, low: 1us, tolerance: 0}
)");
  sweep_study();
  const auto rows = read_csv("out/published.csv");
  BOOST_TEST(column(rows, "verdict") == "match miss match miss miss match");
  // The fourth is a mean of ratios, and not a ratio of means.
  const std::vector<double> expected{7, 5.25, 100, 100 * (1.0 / 6 - 1) / 2, 6, 1};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    BOOST_TEST(number(rows[i]["measured"]) == expected[i]);
  }
  BOOST_TEST(contains(read_file("out/report.html"), "time_ns, mean over workload"));
  const std::string unpooled = study + "value: 1us, ";
  for (const auto& [ending, cause] : std::map<std::string, std::string>{
           {"mean_over: clock}", "one point for each value of `mean_over`"},
           {"mean_over: workloads}", "the nearest is 'workload'"},
           {"mean_over: []}", "no axis is named"},
           {"mean_over: workload, max_over: workload}", "cannot go with"}}) {
    expect_failure("linkwave check " + write_file("bad.yaml", unpooled + ending), 2,
                   {"bad.yaml:6", cause});
  }

  write_file("1200.lwt", "0 unlock 1\n");
  expect_failure("linkwave sweep study.yaml --out out", 2, {"bad_input"});
  BOOST_TEST(read_csv("out/published.csv")[0]["verdict"] == "not measured");
}

BOOST_AUTO_TEST_CASE(the_latency_tables_of_the_validation_page_are_current) {
  const std::string page = read_file(project_file("docs/validation.md"));
  for (const std::string study : {"optnet-latency", "netcache-latency"}) {
    write_file("page.md", page);
    const command_result run =
        shell(fmt::format("linkwave sweep {0} --out {0} && python3 -B '{1}' page.md {0} >&2", study,
                          project_file("scripts/validation_tables.py")));
    BOOST_TEST_REQUIRE(run.status == 0, run.err);
    const std::string made = read_file("page.md");
    const std::size_t start = made.find("### " + study);
    BOOST_TEST(contains(page, made.substr(start, made.find("<!-- to here", start) - start)));
  }
}

BOOST_AUTO_TEST_CASE(the_terminal_says_which_points_saturated) {
  // Each node's own channel carries 10 Gb/s.
  write_file("study.yaml",
             "format: 1\nplatform: lambdanet-cluster\nseeds: 2\nset: {nodes: 4, "
             "workload.messages: 200}\nsweep: {workload.load: [1Gb/s, 20Gb/s, 40Gb/s]}\n");
  const std::string said = shell("linkwave sweep study.yaml --out out").out;
  BOOST_TEST(contains(said, "\n2 of 3 points saturated\n"));
  BOOST_TEST(said.find("saturated") > said.find("20Gb/s"));
  BOOST_TEST(said.find("saturated") < said.find("40Gb/s"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
