// Real values through all six shared-memory machines, with caches so small that races are common.
#include "models/core/random_stream.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(coherence, workspace)

namespace {

const std::vector<std::string> update_machines{"optnet", "netcache", "lambdanet", "dmon-u"};
const std::vector<std::string> all_machines{"optnet", "netcache", "lambdanet",
                                            "dmon-u", "dmon-i",   "mesh"};

std::string on_controllers(const std::string& machine, const std::string& setting) {
  return fmt::format(" --set 'port[*].{}{}'", machine == "mesh" ? "" : "controller.", setting);
}

std::string tiny(const std::string& machine, std::uint64_t nodes, std::uint64_t jitter) {
  return fmt::format("{} --set nodes={} --set l1_size=64B --set l2_size=128B{}{}", machine, nodes,
                     machine == "netcache" ? fmt::format(" --set ring_channels={}", nodes) : "",
                     on_controllers(machine, fmt::format("jitter={}cycles", jitter)));
}

std::string racing(const std::string& machine) {
  return tiny(machine, 8, 1000) + " -w coherence_tester --set workload.cells=24";
}

void expect_to_break(const std::string& arguments) {
  const command_result run = shell("linkwave run " + arguments);
  BOOST_TEST((contains(run.err, "not coherent") || contains(run.err, "has found no owner")),
             arguments << ": " << run.err);
}

}  // namespace

BOOST_AUTO_TEST_CASE(no_machine_gives_a_stale_value_loses_a_write_or_hangs) {
  for (const std::string& machine : all_machines) {
    BOOST_TEST(run_json(racing(machine))["summary"]["references"] >= 200'000);
  }
}

BOOST_AUTO_TEST_CASE(nor_does_any_random_variant) {
  random_stream random(1, "variants");
  const auto one_of = [&](const std::vector<std::string>& settings) {
    const std::string& chosen = settings[random.below(settings.size())];
    return chosen.empty() ? chosen : " --set " + chosen;
  };
  for (std::size_t seed = 0; seed < 72; ++seed) {
    const std::string& machine = all_machines[seed % all_machines.size()];
    std::string arguments = tiny(machine, 1 + random.below(9), 300 * random.below(2));
    arguments +=
        fmt::format(" -w coherence_tester --seed {} --set workload.operations=15000", seed);
    arguments += one_of({"", "workload.cells=16", "workload.spacing=24B"});
    arguments += one_of({"", "outstanding_reads=2", "outstanding_reads=6"});
    arguments += one_of({"", "memory_latency=1cycles", "memory_latency=300cycles"});
    arguments += one_of({"", "l2_ways=2", "l1_line=8B", "write_buffer_entries=1", "lockstep=true"});
    if (machine == "netcache") {
      arguments += one_of({"", "ring_block=128B", "ring_length=12m", "ring_storage=electronic",
                           "ring_replacement=lru"});
    }
    if (std::ranges::contains(update_machines, machine)) {
      arguments += one_of({"", "outstanding_updates=per_home"});
    }
    BOOST_TEST(run_json(arguments)["summary"]["references"] >= 15'000, arguments);
  }
}

BOOST_AUTO_TEST_CASE(the_tester_fails_without_any_one_rule_of_the_update_protocol) {
  for (const std::string& machine : update_machines) {
    for (const std::string rule : {"merge_updates", "keep_own_writes"}) {
      expect_to_break(racing(machine) + on_controllers(machine, "without=" + rule));
    }
  }
  expect_to_break(racing("netcache") + " --set ring.race_laps=0");
}

BOOST_AUTO_TEST_CASE(the_tester_fails_without_any_one_rule_of_ispeed) {
  for (const std::string rule : {"drop_stale_reads", "return_forwards", "check_write_backs",
                                 "withdraw_claims", "hold_claimed_blocks"}) {
    expect_to_break(racing("dmon-i") + " --set outstanding_reads=2" +
                    on_controllers("dmon-i", "without=" + rule));
  }
}

BOOST_AUTO_TEST_CASE(the_tester_fails_without_any_one_rule_of_the_directory) {
  for (const std::string rule : {"drop_stale_reads", "return_forwards", "check_write_backs",
                                 "await_invalidations", "hold_requests"}) {
    expect_to_break(racing("mesh") + on_controllers("mesh", "without=" + rule));
  }
}

BOOST_AUTO_TEST_CASE(the_tester_fails_if_reads_miss_the_write_buffer) {
  for (const std::string& machine : all_machines) {
    expect_to_break(racing(machine) + " --set 'node[*].write_buffer.forward=false'");
  }
}

BOOST_AUTO_TEST_CASE(a_rule_of_another_protocol_is_refused) {
  expect_failure("linkwave run mesh" + on_controllers("mesh", "without=merge_updates"), 2,
                 {"no such rule"});
}

BOOST_AUTO_TEST_CASE(a_write_buffer_whose_entries_span_lines_is_refused) {
  expect_failure("linkwave run optnet --set 'node[*].write_buffer.block=128B'", 2,
                 {"node[0].write_buffer", "larger than the line"});
}

BOOST_AUTO_TEST_CASE(no_litmus_test_has_its_forbidden_outcome) {
  for (const std::string& machine : all_machines) {
    for (const std::string& arguments :
         {machine + " --set nodes=4", tiny(machine, 5, 300) + " --set outstanding_reads=2"}) {
      BOOST_TEST(run_json(arguments + " -w litmus")["status"] == "completed");
    }
  }
}

// Release consistency allows these, so the tests do reach the orders that they look for.
BOOST_AUTO_TEST_CASE(without_fences_reads_pass_writes) {
  for (const std::string& machine : all_machines) {
    for (const std::string test : {"sb", "r"}) {
      expect_failure(fmt::format("linkwave run {} --set nodes=4 -w litmus --set workload.test={} "
                                 "--set workload.fences=false",
                                 machine, test),
                     1, {"the litmus test " + test + " had its forbidden outcome"});
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
