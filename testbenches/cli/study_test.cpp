// Which points a study has, and how a wrong one is refused.
#include "testbenches/cli/sweep_support.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(study_file, workspace)

namespace {

nlohmann::json rows_of(const std::string& rest) {
  small_study(rest);
  sweep_study();
  return read_csv();
}

/// The study's fourth line is the first of `rest`.
void expect_refusal(const std::string& rest, const std::vector<std::string>& parts) {
  small_study(rest);
  BOOST_TEST_CONTEXT(rest) {
    expect_failure("linkwave check study.yaml", 2, parts);
    expect_failure("linkwave sweep study.yaml --out out", 2, parts);
    BOOST_TEST(!std::filesystem::exists("out"));
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(axes_multiply_like_nested_loops) {
  const auto rows = rows_of("sweep: {nodes: [2, 010], l2_size: [8KiB, 65536B]}");
  BOOST_TEST(column(rows, "nodes") == "2 2 10 10");
  BOOST_TEST(column(rows, "l2_size") == "8KiB 65536B 8KiB 65536B");
  BOOST_TEST(column(rows, "l2_size_bytes") == "8192 65536 8192 65536");
}

BOOST_AUTO_TEST_CASE(ranges_step_or_multiply_in_their_unit) {
  const auto rows = rows_of(R"(sweep:
  together:
    l2_size: {from: 4096B, to: 20KiB, times: 2}
    rate: {from: 7500Mb/s, to: 12.5Gb/s, step: 2.5Gb/s}
    memory_latency: [{from: 0.1us, to: 200ns, step: 100ns}, 1us]
)");
  BOOST_TEST(column(rows, "l2_size") == "4KiB 8KiB 16KiB");
  BOOST_TEST(column(rows, "rate_bps") == "7500000000 10000000000 12500000000");
  BOOST_TEST(column(rows, "memory_latency_ns") == "100 200 1000");
}

BOOST_AUTO_TEST_CASE(points_are_added_and_excluded) {
  const auto rows = rows_of(R"(set: {l2_size: 32KiB}
sweep: {nodes: [2, 4], l2_size: [8KiB, 16KiB]}
points: [{nodes: 6}, {platform: optnet, l2_size: [4KiB, 8KiB]}]
exclude: [{nodes: 4, l2_size: 16384B}, {platform: optnet, l2_size: [4KiB]}]
)");
  BOOST_TEST(column(rows, "nodes") == "2 2 4 6 -");
  BOOST_TEST(column(rows, "l2_size") == "8KiB 16KiB 8KiB 32KiB 8KiB");
  BOOST_TEST(column(rows, "platform") == "netcache netcache netcache netcache optnet");
}

BOOST_AUTO_TEST_CASE(platforms_and_workloads_are_axes_and_paths_start_at_the_study) {
  write_file("work é/small.yaml", "format: 1\ninclude: optnet\nparameters: {nodes: 2}\n");
  write_file("work é/a b.lwt", "0 read 0x40 4\n");
  write_file("work é/one.din", "0 40\n0 80\n");
  write_file("work é/study.yaml", R"(format: 1
sweep:
  platform: [small.yaml, netcache]
  workload: [a b.lwt, [one.din, one.din], {type: remote_access, count: 7}]
)");
  BOOST_TEST_REQUIRE(shell("linkwave sweep 'work é/study.yaml' --out out").status == 0);
  BOOST_TEST(column(read_csv(), "references") == "1 4 7 1 4 7");
  BOOST_TEST(read_csv()[2]["workload"] == "remote_access count=7");
}

BOOST_AUTO_TEST_CASE(a_workload_on_an_axis_wins_over_set) {
  const auto rows = rows_of(R"(set: {workload.count: 5}
sweep: {workload: [remote_access, {type: remote_access, count: 7}]})");
  BOOST_TEST(column(rows, "references") == "5 7");
}

BOOST_AUTO_TEST_CASE(a_wrong_name_or_value_is_refused_at_its_position) {
  expect_refusal("sweep:\n  node: [2]", {"study.yaml:5:3", "the nearest is 'nodes'"});
  expect_refusal("sweep:\n  workload.m: [2]", {"study.yaml:5:3", "'m'"});
  expect_refusal("sweep:\n  node[0].l3.size: [8KiB]", {"study.yaml:5:3"});
  expect_refusal("sweep:\n  nodes: [2, 4, 2.5]", {"study.yaml:5:17", "at the point nodes=2.5"});
  expect_refusal("sweep:\n  nodes: 2, 4", {"study.yaml:5:10", "comma"});
  expect_refusal("sweep:\n  nodes:", {"study.yaml:5:3", "has no values"});
  expect_refusal("sweep:\n  memory_latency: [10]", {"study.yaml:5:20", "has no unit"});
  expect_refusal("sweep:\n  nodes: [2]\n  nodes: [4]", {"study.yaml:6:3", "already given"});
  expect_refusal("sweep: {platform: [netcash]}", {"study.yaml:4:20", "the nearest is 'netcache'"});
  expect_refusal("sweep: {workload: [gaus]}", {"study.yaml:4:20", "the nearest is 'gauss'"});
  expect_refusal("swep: {nodes: [2]}", {"study.yaml:4:1", "the nearest is 'sweep'"});
  expect_refusal("measure: ring.hit", {"study.yaml:4:10", "the nearest is 'ring.hits'"});
  expect_refusal("slurm: {time: 10}", {"study.yaml:4:15", "has no unit"});
  expect_refusal("seeds: 0", {"study.yaml:4:8", "out of range"});
}

BOOST_AUTO_TEST_CASE(a_wrong_set_of_points_is_refused) {
  expect_refusal("sweep: {l2_size: [16KiB, 16384B]}", {"given twice"});
  expect_refusal("sweep: {together: {nodes: [2, 4], rate: [5Gb/s]}}", {"moves together"});
  expect_refusal("sweep: {nodes: 2, together: {nodes: [4]}}", {"given twice"});
  expect_refusal("sweep: {nodes: {from: 4, to: 2, step: 1}}", {"ends before it starts"});
  expect_refusal("sweep: {nodes: {from: 2, to: 4, step: 0}}", {"never advances"});
  expect_refusal("sweep: {nodes: {from: 2, to: 4}}", {"`step` or `times`"});
  expect_refusal("sweep: {rate: {from: 1Gb/s, to: 2GHz, times: 2}}", {"same kind of quantity"});
  expect_refusal("sweep: {nodes: [2, 4]}\nexclude: {nodes: 3}", {"study.yaml:5:18", "'3'"});
  expect_refusal("sweep: {nodes: [2]}\nexclude: {nodes: 2}", {"every point is excluded"});
  expect_refusal("sweep: {nodes: [2, 4]}\nbaseline: {nodes: [2, 4]}", {"fits both"});
  expect_refusal("sweep: {seed: [1, 2]}\nseeds: 2", {"`seed` is an axis"});
}

BOOST_AUTO_TEST_CASE(what_only_elaboration_finds_is_refused_before_any_run) {
  write_file("good.lwt", "0 compute 1\n");
  write_file("bad.lwt", "0 compute 1\n0 jump 2\n");
  expect_refusal("sweep: {l1_line: [32B, 128B]}", {"study.yaml:4:24", "cannot include"});
  expect_refusal("sweep: {workload: [good.lwt, bad.lwt]}", {"bad.lwt:2"});
  expect_refusal("sweep: {workload: [good.lwt, lost.lwt]}", {"study.yaml:4:30", "lost.lwt"});
  expect_refusal("sweep: {workload: ['-']}", {"not a plain file"});
}

BOOST_AUTO_TEST_CASE(too_many_runs_are_refused) {
  const std::string thousand = "{from: 1, to: 1000, step: 1}";
  expect_refusal("sweep: {seed: {from: 1, to: 1e18, step: 1}}", {"limit of 100000 runs"});
  expect_refusal(fmt::format("sweep: {{seed: {0}, nodes: {0}}}", thousand), {"limit of 100000"});
  expect_refusal(fmt::format("sweep: {{nodes: {}}}\nseeds: 101", thousand), {"limit of 100000"});
}

BOOST_AUTO_TEST_CASE(a_file_from_windows_gives_the_same_table) {
  const auto clean = rows_of("sweep:\n  nodes:\n    - 2\n    - 4\n");
  BOOST_TEST(shell(R"(sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' study.yaml)").status == 0);
  sweep_study("--out again");
  BOOST_TEST(read_csv("again/results.csv") == clean);
}

BOOST_AUTO_TEST_CASE(every_shipped_study_is_listed_and_fits_the_checker_and_the_schema) {
  const std::string listing = shell("linkwave list").out;
  for (const auto& file : std::filesystem::directory_iterator(project_file("platforms/studies"))) {
    const std::string name = file.path().stem();
    BOOST_TEST(contains(listing, name));
    BOOST_TEST(contains(shell("linkwave check " + name).out, ": ok, "));
  }
  write_file("validate.py", R"(import json, jsonschema, sys, yaml
for name in sys.argv[1:]:
    jsonschema.validate(yaml.safe_load(open(name)), json.load(open("schema.json"))))");
  const std::string validate =
      "linkwave schema study >schema.json && /usr/bin/python3 validate.py ";
  const command_result valid = shell(validate + "'" + project_file("platforms/studies") + "'/*");
  BOOST_TEST(valid.status == 0, valid.err);
  expect_failure(validate + small_study("sweep: {nodes: {from: 1, too: 2}}"), 1, {"too"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
