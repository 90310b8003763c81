#include "testbenches/support/small_runs.hpp"
#include "testbenches/support/waveform.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(deadlock, workspace)

/// The run must say all of `parts`, and leave a waveform that can be read.
void expect_deadlock(const trace_machine& machine, const std::string& trace,
                     const std::vector<std::string>& parts) {
  std::filesystem::remove("run.vcd");
  expect_failure(fmt::format("linkwave run {} --set {}=4 -w {} --vcd run.vcd", machine.name,
                             machine.count, trace),
                 3, parts);
  BOOST_TEST(!read_vcd(read_file("run.vcd")).empty(), machine.name);
}

BOOST_AUTO_TEST_CASE(every_shared_memory_machine_says_who_waits_for_what) {
  write_file("lock.lwt", "0 lock 7\n1 compute 500\n1 lock 7\n");
  write_file("barrier.lwt", "0 barrier 1\n1 barrier 1\n2 compute 5\n");
  for (const trace_machine& machine : trace_machines()) {
    if (machine.passes_messages) continue;
    expect_deadlock(
        machine, "lock.lwt",
        {"deadlock", "processor 1 waits for lock 7 at lock.lwt:3", "held by processor 0"});
    expect_deadlock(machine, "barrier.lwt", {"barrier.lwt:2", "barrier 1 still lacks processor 2"});
  }
  const command_result run = shell("linkwave run optnet -w lock.lwt --json");
  BOOST_TEST(nlohmann::json::parse(run.out)["status"] == "deadlock");
}

BOOST_AUTO_TEST_CASE(every_message_machine_says_who_waits_for_what) {
  write_file("both.lwt", "0 recv 1 8\n0 send 1 8\n1 recv 0 8\n1 send 0 8\n");
  write_file("barrier.lwt", "0 barrier 1\n1 barrier 1\n2 compute 5\n");
  for (const trace_machine& machine : trace_machines()) {
    if (!machine.passes_messages) continue;
    expect_deadlock(machine, "both.lwt",
                    {"rank 0 waits to receive from rank 1 with tag 0, at both.lwt:1",
                     "rank 1 waits to receive from rank 0 with tag 0, at both.lwt:3"});
    expect_deadlock(machine, "barrier.lwt",
                    {"rank 2 in a barrier or collective, at barrier.lwt:1"});
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
