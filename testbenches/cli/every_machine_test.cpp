// Odd sizes, long times, large counts and bad files, on every machine that takes a trace.
#include "testbenches/cli/sweep_support.hpp"
#include "testbenches/support/small_runs.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(every_machine, workspace)

BOOST_AUTO_TEST_CASE(a_count_is_decimal_whole_and_in_range) {
  for (const trace_machine& machine : trace_machines()) {
    const auto check = [&](const std::string& nodes) {
      write_file("p.yaml", fmt::format("format: 1\ninclude: {}\nworkload: {{trace: t.lwt}}\n"
                                       "parameters:\n  {}: {}\n",
                                       machine.name, machine.count, nodes));
      return "linkwave check p.yaml";
    };
    write_file("t.lwt", "9 compute 1\n");
    BOOST_TEST(shell(check("010")).status == 0, machine.name);
    expect_failure(check("9"), 2, {"t.lwt:1", "no processor 9"});
    for (const char* bad : {"-1", "0", "2.5", "", "1.000"})
      expect_failure(check(bad), 2, {"p.yaml:5"});
  }
}

BOOST_AUTO_TEST_CASE(traces_of_unequal_length_each_run_once_on_six_nodes) {
  std::string traces;
  for (int processor = 0; processor < 6; ++processor) {
    std::string text;
    for (int i = 0; i <= 700 * processor; ++i) text += fmt::format("0 {:x}\n", 4 * i);
    traces += " -w " + write_file(fmt::format("{}.din", processor), text);
  }
  for (const trace_machine& machine : trace_machines()) {
    const std::string start =
        fmt::format("{}{} --set clock=200MHz --set {}=", machine.name, traces, machine.count);
    const auto results = run_json(start + "6");
    expect_failure("linkwave run " + start + "5", 2, {"5.din", "has 5"});
    std::vector<int> references;
    for (const auto& [path, value] : results["stats"].items()) {
      if (path.ends_with(".references") && value != 0) references.push_back(value);
    }
    if (references.empty()) {
      // A cluster's nodes count no references, and spend a cycle on each.
      BOOST_TEST(results["time_ns"] == 5 * 3501, machine.name);
    } else {
      BOOST_TEST(references == (std::vector{1, 701, 1401, 2101, 2801, 3501}), machine.name);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_cache_of_48_kibibytes_and_12_ways_holds_just_that) {
  const auto misses = [](const std::string& machine, const std::string& level, int lines) {
    std::string text;
    for (int i = 0; i < 2 * lines; ++i) text += fmt::format("0 {:x}\n", i % lines * 64);
    return run_json(
        fmt::format("{0} -w {1} --set {2}_size=48KiB --set {2}_ways=12 --set {2}_line=64B", machine,
                    write_file("t.din", text), level))["summary"][level + "_misses"];
  };
  // With one line more, a set has 13 and LRU misses on them all.
  BOOST_TEST(misses("uniprocessor", "l1", 768) == 768);
  BOOST_TEST(misses("uniprocessor", "l1", 769) == 769 + 13);
  for (const char* machine : {"optnet", "netcache", "lambdanet", "dmon-u", "dmon-i", "mesh"}) {
    BOOST_TEST(misses(machine, "l2", 768) == 768, machine);
    BOOST_TEST(misses(machine, "l2", 769) == 769 + 13, machine);
  }
}

BOOST_AUTO_TEST_CASE(five_wavelengths_all_carry_traffic) {
  const auto stats = run_json(
      "optnet --set nodes=6 --set coherence_channels=5 -w sor "
      "--set workload.n=32 --set workload.iterations=1")["stats"];
  for (int channel = 0; channel < 5; ++channel) {
    BOOST_TEST(stats.at(fmt::format("star.coherence[{}].utilization", channel)) > 0);
  }
  BOOST_TEST(!stats.contains("star.coherence[5].utilization"));
  const auto shared =
      run_json("optimul --set nodes=6 --set channels=5 --set workload.messages=100")["stats"];
  for (int channel = 0; channel < 5; ++channel) {
    BOOST_TEST(shared.at(fmt::format("star.channel[{}].utilization", channel)) > 0);
  }
  BOOST_TEST(run_json("fiber-memory --set rate=450Gb/s")["stats"]["loop.channels"] == 5);
}

BOOST_AUTO_TEST_CASE(three_hundred_days_are_refused_by_name) {
  // Each step fits, and at 200 MHz their sum is 347 days.
  std::string steps;
  for (int i = 0; i < 60; ++i) steps += "0 compute 100000000000000\n";
  write_file("steps.lwt", steps);
  write_file("once.lwt", "0 compute 18446744073709551615\n");
  write_file("sleep.txt", "0 init\n0 sleep 8640000\n0 sleep 8640000\n0 sleep 8640000\n");
  for (const trace_machine& machine : trace_machines()) {
    const std::string run = "linkwave run " + machine.name;
    expect_failure(run + " -w once.lwt", 3, {"100 days"});
    expect_failure(run + " --set clock=200MHz -w steps.lwt", 3, {"100 days"});
    if (machine.passes_messages) expect_failure(run + " -w sleep.txt", 3, {"100 days"});
  }
  write_file("late.spc", "0,0,512,R,0\n0,0,512,R,25920000\n");
  for (const std::string machine : {"disk", "fiber-memory"}) {
    expect_failure("linkwave run " + machine + " -w late.spc", 2, {"late.spc:2", "100 days"});
  }
  expect_failure("linkwave run optnet --warmup 300d", 2, {"--warmup", "too large"});
}

BOOST_AUTO_TEST_CASE(steps_of_a_tenth_of_a_picosecond_add_up) {
  std::string steps = "0 init\n";
  for (int i = 0; i < 5000; ++i) steps += "0 sleep 1e-13\n0 compute 1\n";
  write_file("t", steps);
  for (const trace_machine& machine : trace_machines()) {
    if (!machine.passes_messages) continue;
    BOOST_TEST(run_json(machine.name + " --set flop_rate=10Tflop/s -w t")["time_ns"] == 1,
               machine.name);
  }
}

BOOST_AUTO_TEST_CASE(a_delay_of_a_tenth_of_a_picosecond_is_refused_by_name) {
  for (const auto& [machine, delay] :
       std::vector<std::pair<std::string, std::string>>{{"ocs-cluster", "reconfiguration"},
                                                        {"fiber-memory", "regeneration_time"},
                                                        {"optimul", "arbitration"},
                                                        {"rainbow", "tuning"},
                                                        {"star-track", "tuning"},
                                                        {"teranet", "forward_time"},
                                                        {"mesh-cluster", "routing"}}) {
    expect_failure(fmt::format("linkwave check {} --set {}=0.1ps", machine, delay), 2,
                   {delay + "=0.1ps"});
  }
}

BOOST_AUTO_TEST_CASE(bytes_past_32_bits_are_exact_in_json_and_csv) {
  write_file("big.lwt", "0 send 1 4294967297\n0 send 1 3\n1 recv 0 4294967297\n1 recv 0 3\n");
  write_file("big.txt",
             "0 init\n0 send 1 0 4294967297\n0 send 1 0 3\n1 recv 0 0 -1\n1 recv 0 0 3\n");
  write_file("study.yaml",
             "format: 1\nset: {nodes: 2}\nseeds: 2\nplatform: no-paralelo\nsweep: {workload: "
             "[big.lwt, big.txt]}\n");
  sweep_study();
  BOOST_TEST(column(read_csv(), "payload_bytes") == "4294967300 4294967300");
  const auto results =
      run_json("cluster --set 'node[*].nic.mtu=9000B' --set rate=100Gb/s -w big.txt");
  BOOST_TEST(results["summary"]["payload_bytes"].dump() == "4294967300");
  std::vector<std::string> networks{"ocs-cluster"};
  for (const trace_machine& machine : trace_machines()) {
    if (machine.has_adapters) networks.push_back(machine.name + " --set frame_bytes=65536");
  }
  for (const std::string& network : networks) {
    BOOST_TEST(run_json(network + " -w big.txt")["summary"]["payload_bytes"].dump() == "4294967300",
               network);
  }
}

BOOST_AUTO_TEST_CASE(a_file_is_read_as_people_save_it_and_never_lost) {
  const std::string clean = "0 compute 7\n1 read 0x1a0 4\n";
  write_file("clean.lwt", clean);
  write_file("saved.lwt",
             "\xef\xbb\xbf"
             "0 compute 7\r\n\r\n1\tREAD\t0x1A0\t4");
  write_file("empty.lwt", "");
  shell("gzip <clean.lwt | head -c 30 >half.lwt.gz");
  for (const trace_machine& machine : trace_machines()) {
    const std::string start = fmt::format("{} --set {}=2 -w ", machine.name, machine.count);
    BOOST_TEST(run_json(start + "saved.lwt")["stats"] == run_json(start + "clean.lwt")["stats"],
               machine.name);
    const std::string run = "linkwave run " + start;
    expect_failure(run + "empty.lwt", 2, {"empty.lwt", "no operations"});
    expect_failure(run + "half.lwt.gz", 2, {"half.lwt.gz", "damaged or cut short"});
    expect_failure(run + "clean.lwt --vcd /dev/full", 1, {"No space left"});
    expect_failure(run + "clean.lwt --vcd clean.lwt", 2, {"would overwrite"});
  }
  BOOST_TEST(read_file("clean.lwt") == clean);
}

BOOST_AUTO_TEST_CASE(memory_does_not_grow_with_the_messages_of_a_pipe) {
  if (is_sanitized()) return;
  for (const trace_machine& machine : trace_machines()) {
    if (!machine.has_adapters && machine.name != "ocs-cluster") continue;
    const auto peak = [&](int messages) {
      const auto results =
          nlohmann::json::parse(shell(fmt::format("yes '0 send 1 8\n1 recv 0 8' | head -n {} | "
                                                  "linkwave run {} --set nodes=2 -w - --json",
                                                  2 * messages, machine.name))
                                    .out);
      BOOST_TEST(results["summary"]["messages"] == messages);
      return results["host"]["peak_memory_bytes"].get<double>();
    };
    BOOST_TEST(peak(150'000) < peak(25'000) + 2e6, machine.name);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
