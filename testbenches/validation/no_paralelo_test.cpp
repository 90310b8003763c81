// The results of Alves da Silva (1996), section 7.5.
#include "testbenches/support/waveform.hpp"
#include "testbenches/support/workspace.hpp"
#include "workloads/software/programs/test_pattern.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(no_paralelo, workspace)

namespace {

double microseconds_of(const std::string& arguments) {
  return run_json("no-paralelo " + arguments)["time_ns"].get<double>() / 1000;
}

std::string one_message(int size) {
  return fmt::format("-w ping_pong --set workload.messages=1 --set workload.size={}B", size);
}

double byte_time(const std::string& settings) {
  return (microseconds_of(one_message(1001) + settings) -
          microseconds_of(one_message(1) + settings)) /
         1000;
}

/// The data packets on a serial line at 10 Mb/s, read as an oscilloscope's user would.
std::vector<std::byte> decode_packets(const signal_history& line, int& acknowledges) {
  constexpr std::int64_t bit = 100'000;
  std::vector<std::byte> bytes;
  std::int64_t idle_from = 0;
  for (const auto& change : line) {
    const std::int64_t start = change.first;
    if (change.second != "1" || start < idle_from) continue;
    const auto is_high = [&](int index) {
      return value_at(line, start + index * bit + bit / 2) == "1";
    };
    idle_from = start + (is_high(1) ? 11 : 2) * bit;
    if (!is_high(1)) {
      ++acknowledges;
      continue;
    }
    BOOST_TEST(!is_high(10));
    std::byte& byte = bytes.emplace_back();
    for (int i = 0; i < 8; ++i) byte |= static_cast<std::byte>(is_high(2 + i)) << i;
  }
  return bytes;
}

}  // namespace

BOOST_AUTO_TEST_CASE(each_further_byte_takes_3_45_us) {
  for (const char* level : {"", " --set link_level=pin"}) {
    BOOST_TEST(std::abs(byte_time(level) - (0.24 + 3.0 + 0.21)) < 1e-9);
  }
}

BOOST_AUTO_TEST_CASE(an_empty_message_takes_the_sum_of_its_steps) {
  constexpr double call = 0.1 + 1.0;
  constexpr double pulse = 0.23;
  constexpr double entry = 0.19;
  constexpr double identify = entry + 0.21;
  constexpr double configure = 4 * (0.24 + 3.0);
  constexpr double request = identify + configure + (2 + 4) * 3.45;
  // The two nodes make their calls at once, and the control node then serves them in turn.
  constexpr double connect = call + pulse + 2 * request + 2.0 + configure + pulse + entry;
  constexpr double release = 1.0 + pulse + 2 * (identify + pulse) + entry;
  write_file("empty.lwt", "0 send 1 0\n1 recv 0 0\n");
  for (const std::string& workload : {one_message(0), std::string("-w empty.lwt")}) {
    const double measured = microseconds_of(workload);
    BOOST_TEST(std::abs(measured - (connect + release)) < 1e-6, measured);
    BOOST_TEST(std::abs(measured / 88.7 - 1) < 0.05);
    BOOST_TEST(run_json("no-paralelo " + workload)["summary"]["control_bytes"] == 12);
  }
}

BOOST_AUTO_TEST_CASE(datasheet_timing_pays_for_the_bus_and_for_command_6) {
  // Three INs and an OUT with their bus cycles, and 23.1 bit times of handshake.
  const double expected = (3 * 14 + 16) / 66.0 + 4 * 0.72 + 2.31;
  BOOST_TEST(std::abs(byte_time(" --set timing=datasheet") - expected) < 1e-3);
  const auto commands = [](const char* timing) {
    return run_json("no-paralelo " + one_message(0) + " --set timing=" +
                    timing)["stats"]["control.crux.crossbar.configuration_bytes"];
  };
  BOOST_TEST(commands("thesis") == 3 * 4);
  BOOST_TEST(commands("datasheet") == 6 * 4);
}

BOOST_AUTO_TEST_CASE(the_serial_line_carries_the_bytes) {
  run_json("no-paralelo --set link_level=pin --vcd run.vcd " + one_message(64));
  auto signals = read_vcd(read_file("run.vcd"));
  int acknowledges = 0;
  const auto sent = decode_packets(signals.at("node[0].board.module0.c011.link_out"), acknowledges);
  BOOST_TEST_REQUIRE(sent.size() == 4U + 64);
  BOOST_TEST(std::ranges::equal(std::span(sent).last(64), test_pattern(64, 1)));
  BOOST_TEST(acknowledges == 2);
  const auto crossed = decode_packets(signals.at("crossbar.c004[0].link_1_out"), acknowledges);
  BOOST_TEST(std::ranges::equal(std::span(crossed).last(64), test_pattern(64, 1)));
  const auto commands =
      decode_packets(signals.at("control.board.module2.c011.link_out"), acknowledges);
  BOOST_TEST_REQUIRE(commands.size() == 12U);
  BOOST_TEST(std::ranges::equal(std::span(commands).last(4), std::array{1, 0, 1, 3}, {},
                                std::to_integer<int>));
}

BOOST_AUTO_TEST_CASE(table_3_is_met_and_the_fastest_machine_has_6_to_10_workers) {
  struct row {
    int workers;
    int bytes;
    double best;
    double worst;
  };
  std::map<double, int> by_time;
  for (const auto& [workers, bytes, best, worst] : std::vector<row>{{2, 12000, 308061, 316645},
                                                                    {4, 17000, 177568, 188070},
                                                                    {6, 22016, 141256, 156353},
                                                                    {8, 23500, 121052, 135092},
                                                                    {10, 31500, 123023, 152566},
                                                                    {12, 38500, 138633, 173463},
                                                                    {14, 45500, 145460, 178688},
                                                                    {16, 51500, 163570, 196722}}) {
    const auto results = run_json(fmt::format("no-paralelo --set nodes={}", workers));
    const double time = results["time_ns"].get<double>() / 1000;
    BOOST_TEST(results["summary"]["payload_bytes"] == bytes);
    BOOST_TEST((time > 0.9 * best && time < 1.1 * worst), workers << " workers take " << time);
    by_time[time] = workers;
  }
  BOOST_TEST(std::abs(by_time.begin()->second - 8) <= 2);
}

BOOST_AUTO_TEST_CASE(table_5_is_met) {
  for (const auto& [workers, worst] :
       std::map<int, double>{{2, 320127}, {4, 191621}, {6, 166945}, {8, 156659}}) {
    const double time =
        microseconds_of(fmt::format("--set nodes={} --set workload.exchanges=4", workers));
    BOOST_TEST(std::abs(time / worst - 1) < 0.1, workers << " workers take " << time);
  }
}

BOOST_AUTO_TEST_CASE(a_poll_waits_for_its_turn_and_the_hybrid_does_not) {
  const auto time = [](const char* control, int workers) {
    return microseconds_of(one_message(0) +
                           fmt::format(" --set control={} --set nodes={}", control, workers));
  };
  // The two requests and the two releases take two more rounds of polls, at two bytes each.
  BOOST_TEST(std::abs(time("polled", 20) - time("polled", 8) - 2 * 12 * 2 * 3.45) < 1e-6);
  BOOST_TEST(time("hybrid", 20) == time("hybrid", 8));
  BOOST_TEST(time("hybrid", 8) < time("interrupt", 8));
}

BOOST_AUTO_TEST_CASE(the_largest_cascade_connects_every_worker_at_once) {
  std::string trace;
  for (int pair = 0; pair < 174; ++pair) {
    trace +=
        fmt::format("{0} send {1} 1000000\n{1} recv {0} 1000000\n", pair, 174 + pair * 7 % 174);
  }
  // Three C004s in place of one add 7 bit times to a byte.
  const double time = microseconds_of("--set nodes=349 -w " + write_file("pairs.lwt", trace));
  BOOST_TEST(std::abs(time / (1e6 * (3.45 + 0.7)) - 1) < 0.01);
}

BOOST_AUTO_TEST_CASE(the_node_has_the_i486s_cache_bursts_and_write_buffers) {
  const auto cycles_of = [](const std::string& trace) {
    return std::lround(microseconds_of("-w " + write_file("node.lwt", trace)) * 66);
  };
  BOOST_TEST(cycles_of("0 read 0x0 4\n0 read 0xc 4\n") == 1 + 2 * (2 + 1 + 1 + 1) + 1);
  std::string writes;
  for (int i = 0; i < 100; ++i) writes += "0 write 0x0 4\n";
  BOOST_TEST(std::abs(cycles_of(writes) - 100 * 2 * 2) <= 2);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
