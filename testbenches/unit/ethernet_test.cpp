// The segment and the switch, against the formulas of IEEE 802.3.
#include <deque>

#include "models/ethernet/frame_switch.hpp"
#include "models/ethernet/network_interface.hpp"
#include "models/ethernet/shared_segment.hpp"
#include "models/kernel/simulation.hpp"
#include "testbenches/support/bench.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(ethernet_media)

namespace {

using ethernet::frame_switch;
using ethernet::shared_segment;

constexpr sim_time bit = 100ns;
constexpr sim_time latency = 500ns;

/// A frame on the wire, with header, padding and preamble.
constexpr sim_time frame_time(int payload) { return (8 + std::max(payload + 18, 64)) * 8 * bit; }

struct station : sc_core::sc_module, datagram_protocol::backward {
  station(const sc_core::sc_module_name& name, std::uint32_t number)
      : sc_module(name), address(number) {
    network.bind(nic.host);
  }

  void end_of_elaboration() override { network->attach(address); }
  void receive(datagram_ptr&& packet) override {
    heard.emplace_back(kernel_time(), packet->source);
  }
  void send(std::uint32_t to, std::uint32_t size, int count = 1) {
    for (int i = 0; i < count; ++i) {
      auto packet = std::make_unique<datagram>();
      packet->source = address;
      packet->destination = to;
      packet->bytes = size;
      network->send(std::move(packet));
    }
  }

  std::uint32_t address;
  ethernet::network_interface nic{"nic", {}};
  initiator_socket<datagram_protocol> network{"network", *this};
  std::vector<std::pair<sim_time, std::uint32_t>> heard;
};

template <class Medium>
struct lan : std::deque<station> {
  explicit lan(std::uint32_t count, typename Medium::config settings = {}, std::uint64_t seed = 1)
      : medium("medium", settings, {.seed = seed, .port_sizes = {{"port", count}}}) {
    for (std::uint32_t i = 0; i < count; ++i) {
      emplace_back(fmt::format("station{}", i).c_str(), i).nic.cable.bind(medium.port(i));
    }
  }

  double figure(const std::string& name) const {
    const auto found = std::ranges::find_if(
        medium.statistics, [&](const statistic* each) { return each->about->name == name; });
    return (*found)->read({.to = kernel_time()}).value().value();
  }

  Medium medium;
};

template <class Medium>
void check_frame_rate(int payload, int frames_a_second, int hops) {
  in_child_process(std::to_string(payload), [&] {
    lan<Medium> net(2);
    run_scripts({[&] { net[0].send(1, payload, 1001); }});
    const auto& heard = net[1].heard;
    BOOST_TEST(heard.at(0).first.count() == (hops * (frame_time(payload) + latency)).count());
    BOOST_TEST(1000s / (heard.at(1000).first - heard[0].first) == frames_a_second);
  });
}

}  // namespace

BOOST_AUTO_TEST_CASE(one_sender_reaches_the_frame_rate_limit) {
  check_frame_rate<shared_segment>(1, 14'880, 1);
  check_frame_rate<shared_segment>(1500, 812, 1);
  check_frame_rate<frame_switch>(46, 14'880, 2);
  check_frame_rate<frame_switch>(1500, 812, 2);
}

BOOST_AUTO_TEST_CASE(a_saturated_segment_with_long_frames_stays_above_90_percent) {
  for (const std::uint32_t count : {2, 8, 24, 64}) {
    in_child_process(std::to_string(count), [count] {
      lan<shared_segment> net(count);
      double used = 0;
      run_scripts({[&] {
        for (station& each : net) each.send((each.address + 1) % count, 1500, 1700);
        pause_for(2s);
        used = net.figure("utilization");
        for (station& each : net) each.network->flush();
      }});
      BOOST_TEST_MESSAGE(count << " stations: " << used);
      BOOST_TEST(used > 0.90);
      BOOST_TEST(used < 1526.0 / 1538);
      BOOST_TEST(net.figure("collisions") > 0);
    });
  }
}

// After the kth collision the two draw the same of 2^k slots with a chance of 2^-k.
BOOST_AUTO_TEST_CASE(two_stations_collide_as_often_as_binary_backoff_predicts) {
  lan<shared_segment> net(2);
  constexpr int rounds = 4000;
  run_scripts({[&] {
    for (int round = 0; round < rounds; ++round) {
      net[0].send(1, 46);
      net[1].send(0, 46);
      pause_for(1s);
    }
  }});
  const double expected = 1 + 1.0 / 2 + 1.0 / 8 + 1.0 / 64 + 1.0 / 1024;
  BOOST_TEST(net.figure("collisions") / rounds == expected, boost::test_tools::tolerance(0.03));
  BOOST_TEST(net[0].heard.size() + net[1].heard.size() == 2U * rounds);
}

BOOST_AUTO_TEST_CASE(a_station_defers_to_a_carrier_that_has_reached_it) {
  for (const sim_time lag : {latency - 1ns, latency + 1ns}) {
    in_child_process(std::to_string(lag.count()), [lag] {
      lan<shared_segment> net(2);
      run_scripts({[&] {
        net[0].send(1, 100);
        pause_for(lag);
        net[1].send(0, 100);
      }});
      BOOST_TEST((net.figure("collisions") > 0) == (lag < latency));
      const sim_time deferred = 2 * (frame_time(100) + latency) + 96 * bit;
      if (lag > latency) BOOST_TEST(net[0].heard.at(0).first.count() == deferred.count());
    });
  }
}

BOOST_AUTO_TEST_CASE(a_crowded_segment_delivers_or_drops_every_frame_and_overlaps_none) {
  lan<shared_segment> net(300);
  run_scripts({[&] {
    for (station& each : net) each.send(0, 1500, each.address == 0 ? 0 : 10);
  }});
  const auto& heard = net[0].heard;
  BOOST_TEST(net.figure("dropped_frames") > 0);
  BOOST_TEST(static_cast<double>(heard.size()) + net.figure("dropped_frames") == 2990);
  const auto too_close = [](const auto& one, const auto& next) {
    return next.first - one.first < frame_time(1500) + 96 * bit;
  };
  BOOST_TEST((std::ranges::adjacent_find(heard, too_close) == heard.end()));
}

// Two frames come in each frame time and one leaves, so a queue of 10 passes 100 + 9 of 200.
BOOST_AUTO_TEST_CASE(a_switch_drops_what_its_queue_cannot_hold_and_serves_ties_by_port) {
  frame_switch::config settings;
  settings.queue = bytes(10 * 1538);
  lan<frame_switch> net(5, settings);
  run_scripts({[&] {
    net[2].send(0, 1500, 100);
    net[1].send(0, 1500, 100);
    net[3].send(4, 1500, 100);
  }});
  BOOST_TEST(net[0].heard.size() == 109U);
  BOOST_TEST(net.figure("dropped_frames") == 91);
  BOOST_TEST(net[0].heard.at(0).second == 1U);
  const sim_time alone = 99 * (frame_time(1500) + 96 * bit) + 2 * (frame_time(1500) + latency);
  BOOST_TEST(net[4].heard.at(99).first.count() == alone.count());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
