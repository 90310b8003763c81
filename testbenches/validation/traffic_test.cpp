// Synthetic traffic on the two networks that are not clusters: the active network and Nó//.
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(portable_traffic, workspace)

namespace {

nlohmann::json traffic_on(const std::string& machine, const std::string& load) {
  return run_json(machine + " -w traffic --set workload.load=" + load)["summary"];
}

std::string two_sites() {
  return write_file("two.yaml", R"(format: 1
include: backbone
modules:
  west: {type: site}
  east: {type: site, clients: 0, servers: 1}
  line: {type: trunk, length: 4000km}
connect:
  - {line.a: west.port, line.b: east.port}
)");
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_packet_takes_its_links_its_routers_and_its_flight) {
  constexpr double gateway = 8192 / 0.155;
  constexpr double trunk = 8192 / 2.48 + 4'000'000 * 4.9;
  constexpr double lone = 2 * (gateway + 800) + trunk;
  BOOST_TEST(std::abs(traffic_on(two_sites(), "1kb/s")["latency_ns"].get<double>() - lone) < 10);
  // At half its rate, the first gateway is an M/D/1 queue that waits half a packet.
  const auto loaded = traffic_on(two_sites() + " --set workload.messages=20000", "77.5Mb/s");
  BOOST_TEST(loaded["latency_ns"].get<double>() - lone == gateway / 2,
             boost::test_tools::tolerance(0.05));
}

BOOST_AUTO_TEST_CASE(a_flight_longer_than_the_measurement_is_not_saturation) {
  const auto found = traffic_on(two_sites() + " --set gateway_rate=2Gb/s", "1Gb/s");
  BOOST_TEST(found["saturated"] == 0);
  BOOST_TEST(found["accepted_mbps"].get<double>() == 1000.0, boost::test_tools::tolerance(0.05));
}

BOOST_AUTO_TEST_CASE(an_overloaded_gateway_carries_its_rate_and_drops_the_rest) {
  const auto found = traffic_on(two_sites(), "620Mb/s");
  BOOST_TEST(found["saturated"] == 1);
  BOOST_TEST(found["accepted_mbps"].get<double>() == 155.0, boost::test_tools::tolerance(0.01));
  BOOST_TEST(found["undelivered"] > 0);
  BOOST_TEST(found["undelivered"] == found["lost_messages"]);
}

// The dissertation's step costs, in microseconds.
BOOST_AUTO_TEST_CASE(a_message_of_no_paralelo_takes_its_connection_and_its_bytes) {
  constexpr double byte = 3.45;
  constexpr double configure = 4 * (0.24 + 3.0);
  constexpr double request = 0.19 + 0.21 + configure + (2 + 4) * byte;
  constexpr double call_and_connect = 1.1 + 0.23 + 2.0 + configure + 0.23 + 0.19;
  // The receiver is told who calls, and must be dialed for that unless it has just asked.
  constexpr double mutual = 2 * request + 2 * byte + configure / 2;
  constexpr double forced = request + 2 * byte + configure + 0.23;
  for (const auto& [policy, asking] : {std::pair{"mutual", mutual}, {"forced", forced}}) {
    const auto found = traffic_on(
        std::string("no-paralelo --set nodes=2 --set workload.size=100B --set policy=") + policy,
        "1kb/s");
    BOOST_TEST(found["latency_ns"].get<double>() / 1000 == call_and_connect + asking + 100 * byte,
               boost::test_tools::tolerance(0.003));
    BOOST_TEST(found["busy_fraction"] == 0);
  }
}

BOOST_AUTO_TEST_CASE(every_pattern_is_carried_at_light_load_and_labeled_at_overload) {
  struct network {
    std::string machine;
    double light_mbps;
    double most_mbps;  // of a gateway; or of a link whose processor both sends and receives
  };
  constexpr double link = 8 / 3.45;
  for (const auto& [machine, light_mbps, most_mbps] :
       {network{"active-network", 5, 155},
        {"no-paralelo", 0.1, link / 2},
        {"no-paralelo --set policy=forced", 0.1, link / 2},
        {"no-paralelo --set control=polled --set nodes=6", 0.1, link / 2},
        {"no-paralelo --set control=hybrid --set policy=forced --set nodes=36", 0.02, link / 2}}) {
    for (const std::string pattern : {"uniform", "transpose", "hot_spot", "bursty"}) {
      const std::string start =
          fmt::format("{} --set workload.messages=300 --set workload.pattern={}", machine, pattern);
      const auto light = traffic_on(start, fmt::format("{:.3f}Mb/s", light_mbps));
      const auto heavy = traffic_on(start, fmt::format("{:.2f}Mb/s", 4 * most_mbps));
      BOOST_TEST_CONTEXT(start) {
        BOOST_TEST(light["saturated"] == 0);
        BOOST_TEST(light["undelivered"] == 0);
        BOOST_TEST(light["accepted_mbps"].get<double>() == light["offered_mbps"].get<double>(),
                   boost::test_tools::tolerance(0.05));
        BOOST_TEST(heavy["saturated"] == 1);
        BOOST_TEST(heavy["accepted_mbps"] < 1.01 * most_mbps);
        BOOST_TEST(heavy["undelivered"] == heavy.value("lost_messages", 0));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_machine_without_messages_points_to_one_that_has_them) {
  expect_failure("linkwave run mesh -w traffic", 2, {"mesh-cluster"});
  expect_failure("linkwave run no-paralelo -w traffic --set nodes=1", 2, {"at least two nodes"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
