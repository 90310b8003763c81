// Message traces on a cluster, and the results of SGPC, JCL and PCCOM, as a user runs them.
#include "models/core/random_stream.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(cluster_results, workspace)

namespace {

using boost::test_tools::tolerance;

double seconds_of(const std::string& arguments) {
  return run_json(arguments)["time_ns"].get<double>() / 1e9;
}

double speedup_of(const std::string& run, const std::string& key, int count) {
  return seconds_of(fmt::format("{} --set {}=1", run, key)) /
         seconds_of(fmt::format("{} --set {}={}", run, key, count));
}

}  // namespace

// Both halos leave in turn, and the second is stored once more in the switch.
BOOST_AUTO_TEST_CASE(a_halo_step_takes_its_compute_and_three_frame_times) {
  const auto run = run_json("cluster --set rate=1Gb/s --set latency=5us --set nodes=16");
  const double frame = (8 + 18 + 40 + 1024) * 8;
  BOOST_TEST(run["time_ns"] == 100 * (100'000 + 3 * frame + 96 + 2 * 5000));
  BOOST_TEST(run["summary"]["frames"] == run["summary"]["messages"]);
}

BOOST_AUTO_TEST_CASE(a_trace_sends_the_same_messages_as_on_no_paralelo) {
  std::string actions;
  for (int rank = 0; rank < 6; ++rank) {
    actions += fmt::format(
        "{0} init\n{0} bcast 70000 2\n{0} alltoall 9000 9000\n{0} allreduce 100 1000\n", rank);
  }
  const std::string trace = " -w " + write_file("mpi.txt", actions);
  const auto expected = run_json("no-paralelo" + trace)["summary"];
  for (const char* machine : {"cluster", "cluster --set network=shared --set rate=10Mb/s",
                              "cluster --set loss=10% --set lan.queue=10KiB"}) {
    const auto summary = run_json(machine + trace)["summary"];
    BOOST_TEST(summary["messages"] == expected["messages"]);
    BOOST_TEST(summary["payload_bytes"] == expected["payload_bytes"]);
  }
}

BOOST_AUTO_TEST_CASE(a_message_moves_while_its_sender_computes_and_a_test_sees_it_in_time) {
  const std::string run = "cluster --set rate=1000Gb/s --set latency=0ns --format simgrid -w ";
  write_file("overlap.txt", "0 isend 1 0 8\n0 compute 1e9\n1 recv 0 0 8\n1 compute 2e9\n");
  BOOST_TEST(seconds_of(run + "overlap.txt") == 2.0, tolerance(1e-6));
  BOOST_TEST(seconds_of(run + "overlap.txt --set message_time=1s") == 4.0, tolerance(1e-6));
  BOOST_TEST(seconds_of(run + "overlap.txt --set load=50%") == 3.0, tolerance(1e-6));
  // The test finishes the first receive, so the wait is for the second.
  write_file("test.txt",
             "0 compute 1e9\n0 send 1 0 8\n0 compute 4e9\n0 send 1 0 8\n1 irecv 0 0 8\n"
             "1 irecv 0 0 8\n1 compute 2e9\n1 test 0 1 0\n1 wait 0 1 0\n1 compute 1e9\n");
  BOOST_TEST(seconds_of(run + "test.txt") == 6.0, tolerance(1e-6));
}

// A cost of 1 ps a KiB stops the ranks from running ahead, and rounds to none for short messages.
BOOST_AUTO_TEST_CASE(ranks_that_run_ahead_give_the_same_result) {
  random_stream random(3, "traffic");
  std::string actions;
  for (int phase = 0; phase < 20; ++phase) {
    std::string receives;
    for (int message = 0; message < 8; ++message) {
      const std::uint64_t to = random.below(4);
      actions += fmt::format("{0} compute {1}\n{0} isend {2} {3} {4}\n", message % 4,
                             random.below(90'000), to, phase, random.below(1000));
      receives += fmt::format("{0} irecv -555 {1} 1000\n{0} compute {2}\n{0} test -555 {0} {1}\n",
                              to, phase, random.below(90'000));
    }
    actions += receives + "0 waitall\n1 waitall\n2 waitall\n3 waitall\n";
  }
  const std::string run = "cluster --format simgrid -w " + write_file("random.txt", actions);
  BOOST_TEST(run_json(run)["stats"] == run_json(run + " --set kibibyte_time=1ps")["stats"]);
}

BOOST_AUTO_TEST_CASE(a_run_that_cannot_finish_says_why) {
  write_file("faults.yaml",
             "format: 1\ninclude: cluster\nset:\n  node[2].faults: {crash_at: 5ms}\n");
  expect_failure("linkwave run faults.yaml", 3, {"node[2].os: it crashed at 5ms"});
  expect_failure("linkwave run cluster --set 'node[1].faults.loss=100%'", 3, {"gave up on node"});
  expect_failure("linkwave run cluster -w " + write_file("a.lwt", "0 send 1 8\n1 compute 1\n"), 3,
                 {"rank 1 has not received"});
  expect_failure("linkwave run cluster -w " + write_file("b.lwt", "0 recv 1 8\n1 compute 1\n"), 3,
                 {"rank 0 waits to receive from rank 1", "b.lwt:1"});
  expect_failure("linkwave run cluster --set workload.size=1TiB", 3, {"the limit is 64GiB"});
}

BOOST_AUTO_TEST_CASE(faults_on_other_nodes_hold_up_neither_a_deadlock_nor_an_enrollment) {
  expect_failure(
      "linkwave run cluster --set server.faults.mean_uptime=1s "
      "--set server.faults.mean_downtime=1s -w " +
          write_file("b.lwt", "0 recv 1 8\n1 compute 1\n"),
      3, {"deadlock at 60"});
  std::string run = "pccom --set nodes=12 --set workload.processes=4";
  for (int pc = 0; pc < 8; ++pc) run += fmt::format(" --set 'node[{}].faults.crash_at=1ns'", pc);
  BOOST_TEST(seconds_of(run) < 5);
}

BOOST_AUTO_TEST_CASE(heavy_losses_slow_a_run_and_never_stop_it) {
  for (int seed = 1; seed <= 4; ++seed) {
    // Each of the 100 steps would have to meet the longest timeout, 12.8 s.
    BOOST_TEST(seconds_of(fmt::format("cluster --set loss=15% --seed {}", seed)) < 1280);
    BOOST_TEST(seconds_of(fmt::format("sgpc --set loss=30% --seed {}", seed)) < 3600);
    const auto jcl = run_json(fmt::format(
        "jcl --set nodes=4 --set workload.size=50 --set workload.tasks=30 --set loss=36% "
        "--set workload.task_time=1s --set 'node[*].faults.mean_uptime=3s' "
        "--set 'node[*].faults.mean_downtime=2s' --seed {}",
        seed));
    BOOST_TEST(jcl["summary"]["failed_tasks"] == 0);
  }
}

BOOST_AUTO_TEST_CASE(bad_settings_are_refused_with_their_place) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"cluster --set loss=0.1",
            "--set loss=0.1: node[0].faults.loss: '0.1' is not a percent"},
           {"cluster --set loss=101%", "out of range"},
           {"cluster --set server.faults.restart_at=1s", "needs an earlier crash_at"},
           {"cluster --set network=shared --set rate=1Gb/s", "the latency is at most 256ns"},
           {"cluster -w master_slave", "set disks=true"},
           {"cluster -w gauss", "needs shared memory"},
           {"no-paralelo -w primes", "software for a cluster"},
           {"pccom --set workload.processes=5", "there are 4"}}) {
    expect_failure("linkwave run " + arguments, 2, {message});
  }
}

BOOST_AUTO_TEST_CASE(a_seed_repeats_a_faulty_run_and_waveforms_change_nothing) {
  const std::string run =
      "sgpc --set loss=5% --set 'node[1].faults.mean_uptime=9s' "
      "--set 'node[1].faults.mean_downtime=3s' --seed ";
  BOOST_TEST(run_json(run + "1") == run_json(run + "1 --vcd run.vcd"));
  BOOST_TEST(seconds_of(run + "1") != seconds_of(run + "2"));
  BOOST_TEST(contains(read_file("run.vcd"), "collision"));
}

// Figure 4.6 of the SGPC dissertation.
BOOST_AUTO_TEST_CASE(the_primes_are_within_10_percent_of_the_published_times) {
  BOOST_TEST(seconds_of("sgpc --set nodes=1") == 95.17, tolerance(0.1));
  BOOST_TEST(seconds_of("sgpc --set nodes=3") == 33.97, tolerance(0.1));
  const double six = seconds_of("sgpc --set nodes=6 --set workload.copies=2");
  BOOST_TEST((six > 35.6 && six < 43.9), six);
}

// Variants A, D and B of Figures 4.2 and 4.3.
BOOST_AUTO_TEST_CASE(a_make_on_three_stations_lies_between_one_compilation_and_a_plain_make) {
  const std::string make = "sgpc -w distributed_make --set workload.files=";
  const std::string plain = " --set workload.distributed=false";
  for (const std::string files : {"3", "6"}) {
    const std::string run = make + files;
    BOOST_TEST(seconds_of(fmt::format("{}1{}", make, plain)) < seconds_of(run));
    BOOST_TEST(seconds_of(run) < seconds_of(run + plain));
  }
}

BOOST_AUTO_TEST_CASE(jcls_speedup_approaches_linear_as_images_grow) {
  for (const auto& [mode, key, count] :
       {std::tuple("shared", "workload.task_runners", 4), {"distributed", "nodes", 12}}) {
    double speedup = 1;
    for (const int size : {5000, 15000, 25000}) {
      const std::string run = fmt::format("jcl --set mode={} --set workload.size={}", mode, size);
      const double smaller = std::exchange(speedup, speedup_of(run, key, count));
      BOOST_TEST(speedup > smaller);
    }
    BOOST_TEST((speedup > 0.9 * count && speedup < count), speedup);
  }
}

BOOST_AUTO_TEST_CASE(small_images_are_filtered_right_whatever_fails) {
  for (const char* settings : {"--set mode=shared --set workload.tasks=7", "--set workload.size=1",
                               "--set loss=10%", "--set 'node[*].faults.crash_at=0.5s'"}) {
    const auto summary =
        run_json(fmt::format("jcl --set workload.size=61 {}", settings))["summary"];
    BOOST_TEST(summary["executions"] >= summary["tasks"]);
    BOOST_TEST((summary["failed_tasks"] == 0 && summary["canceled_tasks"] == 0));
  }
}

BOOST_AUTO_TEST_CASE(pccoms_annex_returns_50_30_50_and_70) {
  for (const char* settings : {"", "--set workload.enrollment=explicit --set loss=5%",
                               "--set nodes=7 --set workload.processes=4"}) {
    const auto summary = run_json(std::string("pccom ") + settings)["summary"];
    const std::vector<double> results{summary["result_1"], summary["result_2"], summary["result_3"],
                                      summary["result_4"]};
    BOOST_TEST((results == std::vector<double>{50, 30, 50, 70}));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
