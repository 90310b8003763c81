// A sweep that is stopped, run again, or pointed at the wrong folder.
#include "models/core/random_stream.hpp"
#include "testbenches/cli/sweep_support.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(sweep_resume, workspace)

namespace {

/// Two quick points, and then one that outlasts any test.
std::string start_endless_sweep() {
  small_study(
      "sweep: {workload: [{type: gauss, n: 8}, {type: gauss, n: 9}, {type: sor, iterations: "
      "100000000}]}");
  return "linkwave sweep study.yaml --out out -j 1 & sweep=$!; " + await_runs(2);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_sweep_killed_halfway_keeps_its_points_and_resumes_to_the_same_table) {
  small_study("sweep: {workload.n: {from: 41, to: 80, step: 1}}\nbaseline: {workload.n: 80}");
  sweep_study("--out whole");
  shell("linkwave sweep study.yaml --out out & " + await_runs(20) + "kill -KILL $!; wait");
  const int kept = std::stoi(shell("ls out/points | wc -l").out);
  BOOST_TEST((kept >= 20 && kept < 40), kept);
  BOOST_TEST(contains(sweep_study(), fmt::format("{} to run, {} kept", 40 - kept, kept)));
  BOOST_TEST(read_file("out/results.csv") == read_file("whole/results.csv"));
}

BOOST_AUTO_TEST_CASE(no_moment_of_death_leaves_anything_half_written) {
  small_study("sweep: {workload.n: {from: 8, to: 67, step: 1}}");
  sweep_study("--out whole");
  random_stream random(1, "kills");
  for (std::uint64_t round = 0; round < 15; ++round) {
    const command_result check = shell(
        fmt::format("linkwave sweep study.yaml --out out & sleep 0.{:03}; kill -KILL $!; wait; "
                    "for point in $(ls -d out/points/*); do for file in config.yaml results.json "
                    "point.json; do "
                    "[ \"$(tail -c 2 $point/$file)\" = '}}' ] || exit 1; done; done; "
                    "[ ! -e out/results.csv ] || cmp out/results.csv whole/results.csv",
                    random.below(40 * (round + 1))));
    BOOST_TEST(check.status == 0, check.out);
  }
  sweep_study();
  BOOST_TEST(read_file("out/results.csv") == read_file("whole/results.csv"));
  BOOST_TEST(shell("ls out; ls out/.linkwave/partial").out == "points\nreport.html\nresults.csv\n");
}

BOOST_AUTO_TEST_CASE(an_interrupted_sweep_writes_what_it_has) {
  expect_failure(start_endless_sweep() + "kill -INT $sweep; wait $sweep", 130, {"resumes"});
  BOOST_TEST(column(read_csv(), "status") == "completed completed pending");
}

BOOST_AUTO_TEST_CASE(no_point_outlives_a_killed_sweep) {
  // The points inherit the pipe, so `cat` ends only when they all have.
  const std::string sweep = start_endless_sweep();
  BOOST_TEST(shell("(" + sweep + "sleep 0.2; kill -KILL $sweep) 3>&1 | timeout 60 cat").status ==
             0);
}

BOOST_AUTO_TEST_CASE(a_second_sweep_is_kept_out_but_a_report_is_not) {
  const command_result run = shell(start_endless_sweep() +
                                   "linkwave sweep study.yaml --out ./out/; echo $?; "
                                   "linkwave report out; kill -KILL $sweep");
  BOOST_TEST(run.out == "1\nout/report.html\n");
  BOOST_TEST(contains(run.err, "another sweep is using this folder"));
  BOOST_TEST(contains(read_file("out/report.html"), R"("status":"pending")"));
}

BOOST_AUTO_TEST_CASE(only_what_has_changed_runs_again) {
  const std::string study = "format: 1\nplatform: mine.yaml\nsweep: {workload: [a.lwt, b.lwt]}\n";
  write_file("study.yaml", study);
  write_file("mine.yaml", "format: 1\ninclude: uniprocessor\n");
  write_file("a.lwt", "0 compute 1\n");
  write_file("b.lwt", "0 compute 2\n");
  BOOST_TEST(contains(sweep_study(), "2 to run"));

  shell("touch a.lwt; echo '# a remark' >>mine.yaml");
  write_file("study.yaml", study + "measure: l1.reads\nbaseline: {workload: a.lwt}\n");
  BOOST_TEST(contains(sweep_study(), "0 to run"));

  shell("cp -p b.lwt old; echo '0 compute 3' >b.lwt; touch -r old b.lwt");
  BOOST_TEST(contains(sweep_study(), "1 to run"));
  BOOST_TEST(column(read_csv(), "time_ns") == "5 15");

  shell("truncate -s 10 out/points/workload=a.lwt/results.json");
  BOOST_TEST(contains(sweep_study(), "1 to run"));
  shell("truncate -s 10 out/points/workload=a.lwt/point.json");
  BOOST_TEST(contains(sweep_study(), "1 to run"));

  shell("echo 'parameters: {clock: 100MHz}' >>mine.yaml");
  BOOST_TEST(contains(sweep_study(), "2 to run"));
  BOOST_TEST(column(read_csv(), "time_ns") == "10 30");

  const std::string copy = "./copy sweep study.yaml --out out";
  BOOST_TEST(contains(shell("cp \"$(command -v linkwave)\" copy && " + copy).err, "0 to run"));
  BOOST_TEST(contains(shell("echo >>copy && " + copy).err, "2 to run"));
}

BOOST_AUTO_TEST_CASE(a_change_in_a_file_that_an_index_lists_counts_too) {
  write_file("study.yaml", "format: 1\nplatform: no-paralelo\nworkload: index.txt\n");
  write_file("index.txt", "rank0.txt\n");
  write_file("rank0.txt", "0 init\n0 compute 1000\n0 finalize\n");
  sweep_study();
  BOOST_TEST(contains(sweep_study(), "0 to run"));
  write_file("rank0.txt", "0 init\n0 compute 2000\n0 finalize\n");
  BOOST_TEST(contains(sweep_study(), "1 to run"));
}

BOOST_AUTO_TEST_CASE(a_trace_that_changes_during_the_sweep_gives_no_result) {
  write_file("a.lwt", "0 compute 1\n");
  small_study(
      "timeout: 2s\nsweep: {workload: [{type: gauss, n: 8}, {type: sor, iterations: 100000000}, "
      "a.lwt]}");
  shell("linkwave sweep study.yaml --out out -j 1 & " + await_runs(1) +
        "echo '0 compute 2' >a.lwt; wait");
  BOOST_TEST(column(read_csv(), "status") == "completed timeout failed");
  BOOST_TEST(contains(read_csv()[2]["reason"], "changed during the sweep"));
}

BOOST_AUTO_TEST_CASE(other_files_are_never_overwritten) {
  small_study("");
  write_file("mine/results.csv", "precious");
  expect_failure("linkwave sweep study.yaml --out mine", 2, {"no sweep wrote"});
  expect_failure("linkwave sweep study.yaml --out mine/results.csv", 2, {"not a folder"});
  BOOST_TEST(shell("ls -A mine; cat mine/*").out == "results.csv\nprecious");

  sweep_study();
  write_file("again.yaml", "format: 1\nplatform: out/points/default/config.yaml");
  expect_failure("linkwave sweep again.yaml --out out", 2, {"would overwrite this input"});
  shell("sed -i '1s/format 1/format 2/' out/.linkwave/manifest");
  expect_failure("linkwave sweep study.yaml --out out", 2, {"this version does not read"});
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_an_error_and_the_sweep_can_resume) {
  small_study("sweep: {nodes: [2, 4]}");
  expect_failure("trap '' XFSZ; ulimit -f 1000; linkwave sweep study.yaml --out out", 1,
                 {"cannot write"});
  BOOST_TEST(!std::filesystem::exists("out/report.html"));
  BOOST_TEST(contains(sweep_study(), "2 kept"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
