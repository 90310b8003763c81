#include "models/core/random_stream.hpp"
#include "testbenches/support/control_schemes.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(message_layer, workspace)

namespace {

std::string mpi_trace(const std::string& actions) {
  return "no-paralelo --format simgrid -w " + write_file("mpi.txt", actions);
}

std::string on_every_rank(int ranks, const std::string& action) {
  std::string trace;
  for (int rank = 0; rank < ranks; ++rank) trace += fmt::format("{} {}\n", rank, action);
  return mpi_trace(trace);
}

void expect_traffic(const std::string& run, int messages, int bytes) {
  const auto summary = run_json(run)["summary"];
  BOOST_TEST_INFO_SCOPE(read_file("mpi.txt").substr(0, 40) << run);
  BOOST_TEST(summary["messages"] == messages);
  BOOST_TEST(summary["payload_bytes"] == bytes);
}

/// All sends come before all receives, in another order, so it needs MPI's buffering.
std::string random_traffic(std::uint64_t seed, std::uint64_t nodes, std::uint64_t& bytes) {
  random_stream random(seed, "traffic");
  std::string trace;
  for (int phase = 0; phase < 4; ++phase) {
    std::string receives;
    for (int tag = 0; tag < 15; ++tag) {
      const std::uint64_t from = random.below(nodes);
      const std::uint64_t to = random.below(nodes);
      const std::uint64_t size = random.below(60);
      bytes += size;
      trace += fmt::format("{0} compute {1}\n{0} write {2:#x} 8\n{0} send {3} {4} {5}\n", from,
                           random.below(9000), random.below(30'000), to, size, tag);
      receives.insert(0, fmt::format("{} recv {} {} {}\n", to, from, size, tag));
    }
    trace += receives;
  }
  return write_file("random.lwt", trace);
}

}  // namespace

BOOST_AUTO_TEST_CASE(pin_and_transaction_levels_agree_on_random_traffic) {
  std::uint64_t seed = 0;
  for (const auto& [control, policy] : control_schemes) {
    for (const char* timing : {"thesis", "datasheet"}) {
      for (const std::uint64_t nodes : {5, 40}) {
        std::uint64_t bytes = 0;
        const std::string trace = random_traffic(++seed, nodes, bytes);
        const std::string run = fmt::format(
            "no-paralelo -w {} --set nodes={} --set control={} --set policy={} --set timing={} "
            "--set link_rate={}Mb/s",
            trace, nodes, control, policy, timing, seed % 3 == 0 ? 20 : 10);
        const auto usual = run_json(run);
        BOOST_TEST(usual["summary"]["payload_bytes"] == bytes, run);
        for (const char* reference : {" --set link_level=pin", " --set lockstep=true"}) {
          const auto exact = run_json(run + reference);
          const double ratio = usual["time_ns"].get<double>() / exact["time_ns"].get<double>();
          BOOST_TEST(std::abs(ratio - 1) < 0.005, run << reference << ": " << ratio);
          BOOST_TEST(exact["stats"]["node[1].board.module0.bytes_received"] ==
                     usual["stats"]["node[1].board.module0.bytes_received"]);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(waveforms_change_no_result) {
  std::uint64_t bytes = 0;
  const std::string trace = " -w " + random_traffic(1, 8, bytes);
  for (const std::string setting : {"link_level=pin", "policy=forced", "control=polled"}) {
    const std::string run = fmt::format("no-paralelo --set {}{}", setting, trace);
    BOOST_TEST((run_json(run + " --vcd run.vcd") == run_json(run)), setting);
  }
}

// Each would be a truncation, and so an error, if it took the other message.
BOOST_AUTO_TEST_CASE(receives_match_by_source_tag_and_order) {
  const std::string sends =
      "0 send 2 5 10\n0 send 2 6 20\n0 send 2 6 30\n1 sleep 1\n1 send 2 5 40\n";
  expect_traffic(mpi_trace(sends + "2 recv 1 5 40\n2 recv 0 6 20\n2 recv 0 6 30\n2 recv 0 5 10\n"),
                 4, 100);
  expect_traffic(
      mpi_trace(sends + "2 recv -555 6 20\n2 recv 0 -444 10\n2 recv -333 -444 30\n2 recv 1 5 -1\n"),
      4, 100);
  expect_failure("linkwave run " + mpi_trace(sends + "2 recv 0 6 10\n"), 2,
                 {"mpi.txt:6", "receives 10 bytes", "is sent 20"});
}

BOOST_AUTO_TEST_CASE(a_wildcard_never_takes_a_collectives_message) {
  expect_traffic(
      mpi_trace(
          "0 bcast 100\n0 send 1 0 1\n1 irecv -555 -444 1\n1 bcast 100\n1 wait -555 1 -444\n"),
      2, 101);
}

BOOST_AUTO_TEST_CASE(sends_that_cross_do_not_deadlock_whatever_their_size) {
  const auto results =
      run_json(mpi_trace("0 send 1 0 5e9\n0 recv 1 0 5e9\n1 send 0 0 5e9\n1 recv 0 0 5e9\n"));
  BOOST_TEST(results["summary"]["payload_bytes"] == 10'000'000'000U);
}

BOOST_AUTO_TEST_CASE(what_cannot_finish_is_named) {
  expect_failure("linkwave run " + mpi_trace("0 recv 1 3 8\n0 send 1 3 8\n1 recv 0 3 8\n"), 3,
                 {"rank 0 waits to receive from rank 1 with tag 3, at mpi.txt:1", "mpi.txt:3"});
  expect_failure("linkwave run " + mpi_trace("0 send 1 1 8\n0 send 1 2 8\n1 recv 0 2 8\n"), 3,
                 {"rank 1 has not received 1 messages", "tag 1"});
  write_file("barrier.lwt", "0 barrier 1\n1 barrier 2\n");
  expect_failure("linkwave run no-paralelo -w barrier.lwt", 3, {"barrier.lwt:2"});
}

BOOST_AUTO_TEST_CASE(collectives_send_what_their_formulas_say) {
  // With 6 ranks a binomial tree has subtrees of 1, 2, 1, 2 and 1, and doubling takes 3 steps.
  const auto expect = [](const std::string& action, std::array<int, 2> tree,
                         std::array<int, 2> linear) {
    expect_traffic(on_every_rank(6, action), tree[0], tree[1]);
    expect_traffic(on_every_rank(6, action) + " --set collectives=linear", linear[0], linear[1]);
  };
  expect("barrier", {6 * 3, 0}, {2 * 5, 0});
  expect("bcast 10 4 1", {5, 5 * 40}, {5, 5 * 40});
  expect("reduce 10 0 2", {5, 50}, {5, 50});
  expect("gather 10 10 3", {5, 70}, {5, 50});
  expect("scatter 10 10 1", {5, 70}, {5, 50});
  expect("gatherv 10 10 10 10 10 10 10 2", {5, 50}, {5, 50});
  expect("scatterv 1 2 3 4 5 6 6 2", {5, 21 - 3}, {5, 21 - 3});
  expect("allgather 10 10", {6 * 3, 6 * 50}, {6 * 5, 6 * 50});
  expect("allgatherv 6 1 2 3 4 5 6 3 3", {6 * 3, 5 * 42}, {6 * 5, 5 * 42});
  expect("alltoall 10 10", {30, 300}, {30, 300});
  expect("alltoallv 21 1 2 3 4 5 6 36 6 6 6 6 6 6", {30, 5 * 21}, {30, 5 * 21});
  expect("reducescatter 1 2 3 4 5 6 0", {30, 5 * 21}, {10, 5 * 21 + 20});
  expect("scan 10 0", {5 + 4 + 2, 110}, {5, 50});
  expect("exscan 10 0", {5 + 4 + 2, 110}, {5, 50});
  const std::string allreduce = on_every_rank(6, "allreduce 100 0") + " --set allreduce=";
  expect_traffic(allreduce + "recursive_doubling", 4 * 2 + 2 * 2, 1200);
  expect_traffic(allreduce + "ring", 6 * 10, 10 * 100);
  expect_traffic(allreduce + "reduce_broadcast", 10, 1000);
}

BOOST_AUTO_TEST_CASE(a_tree_broadcast_takes_logarithmic_time) {
  const std::string run = on_every_rank(8, "bcast 1e6");
  const double one_message = 3450e6;
  BOOST_TEST(std::lround(run_json(run)["time_ns"].get<double>() / one_message) == 3);
  BOOST_TEST(std::lround(run_json(run + " --set collectives=linear")["time_ns"].get<double>() /
                         one_message) == 7);
}

BOOST_AUTO_TEST_CASE(every_collective_ends_on_any_number_of_ranks) {
  for (const int ranks : {1, 2, 3, 7, 13, 33}) {
    std::string trace;
    for (const char* action :
         {"barrier", "bcast 9 {}", "reduce 9 1 {}", "gather 9 9 {}", "scatter 9 9 {}",
          "allgather 9 9", "alltoall 9 9", "allreduce 9 1", "scan 9 1"}) {
      for (int rank = 0; rank < ranks; ++rank) {
        trace += fmt::format("{} {}\n", rank, fmt::format(fmt::runtime(action), ranks / 2));
      }
    }
    for (const char* choice : {"collectives=linear", "allreduce=ring", "policy=forced"}) {
      BOOST_TEST(run_json(mpi_trace(trace) + " --set nodes=33 --set " + choice)["status"] ==
                 "completed");
    }
  }
}

BOOST_AUTO_TEST_CASE(ranks_in_different_collectives_do_not_match) {
  expect_failure("linkwave run " + mpi_trace("0 bcast 1000 0\n1 reduce 10 0 1\n"), 3,
                 {"mpi.txt:2"});
}

BOOST_AUTO_TEST_CASE(a_slow_interrupt_line_loses_no_byte) {
  write_file("far.lwt", "0 send 8 4\n8 recv 0 4\n");
  const auto results = run_json("no-paralelo -w far.lwt --set nodes=9 --set signal_time=30us");
  BOOST_TEST(results["stats"]["node[8].board.module0.bytes_received"] == 2 + 4);
}

BOOST_AUTO_TEST_CASE(a_message_after_the_warm_up_is_counted) {
  write_file("late.lwt",
             "0 send 1 7\n0 compute 66000000\n0 send 1 1000\n1 recv 0 7\n1 recv 0 1000\n");
  BOOST_TEST(run_json("no-paralelo -w late.lwt --warmup 1ms")["summary"]["payload_bytes"] == 1000);
  BOOST_TEST(
      run_json("no-paralelo -w halo --set workload.steps=2 --warmup 1ms")["summary"]["messages"] ==
      32);
}

BOOST_AUTO_TEST_CASE(a_worker_is_idle_until_its_process_comes) {
  const auto stats = run_json("no-paralelo")["stats"];
  // The last of eight waits for seven programs and their data.
  BOOST_TEST(stats["node[7].pc.cpu.idle_fraction"].get<double>() > 7 * 1400 * 3.45 / 133'000);
}

BOOST_AUTO_TEST_CASE(every_program_load_takes_place) {
  // Open and close; and for a load, fork, the image, exec with its file, exit and wait.
  const auto results = run_json(
      "no-paralelo -w system_calls --set nodes=3 --set workload.calls=20 "
      "--set workload.short_weight=0 --set workload.io_weight=0");
  BOOST_TEST(results["summary"]["messages"] == 4 + 20 * (2 + 2 + 3 + 1 + 2));
}

BOOST_AUTO_TEST_CASE(a_machine_that_is_wired_wrongly_is_refused) {
  const auto refused = [](const std::string& from, const std::string& to,
                          const std::string& cause) {
    std::string text = read_file(project_file("platforms/no-paralelo.yaml"));
    text.replace(text.find(from), from.size(), to);
    expect_failure("linkwave check " + write_file("mine.yaml", text), 2, {"mine.yaml:", cause});
  };
  refused("master.link, server.link", "server.link, master.link", "link of the crossbar");
  refused("master.control, server.control", "server.control, master.control",
          "line of the control");
  refused("board.intr_irq, board.service_irq", "board.service_irq, board.intr_irq", "intr_irq");
  expect_failure("linkwave check no-paralelo --set 'node[1].crux.allreduce=ring'", 2, {"differ"});
}

BOOST_AUTO_TEST_CASE(a_workload_that_the_machine_cannot_run_is_refused) {
  expect_failure("linkwave run no-paralelo -w gauss", 2, {"needs shared memory"});
  expect_failure("linkwave run optnet -w halo", 2, {"no network"});
  expect_failure("linkwave run no-paralelo -w " + write_file("lock.lwt", "0 lock 1\n"), 2,
                 {"lock.lwt:1", "no locks"});
  expect_failure("linkwave run no-paralelo -w " + write_file("post.lwt", "1 post 1\n"), 2,
                 {"post.lwt:1", "no shared memory", "semaphores"});
  expect_failure("linkwave run no-paralelo -w ping_pong --set nodes=1", 2, {"two workers"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
