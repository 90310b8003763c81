// Each way of sharing a channel against its closed form: at light load, under load where the queue
// has one, and at saturation. Times are in nanoseconds, for 1 KiB among 16 nodes at 10 Gb/s.
#include <cmath>
#include <numbers>

#include "testbenches/support/workspace.hpp"
#include "testbenches/validation/saturation_models.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(access_policies, workspace)

namespace {

namespace tools = boost::test_tools;

constexpr double stations = 16;
constexpr double group = 4;  // on one of Optimul's channels
constexpr double data_bits = 8192;
constexpr double frame_ns = 826;       // with a header of 64 bits, in whole cycles of 1 GHz
constexpr double slow_frame_ns = 830;  // and of 200 MHz
constexpr double header_ns = 7;
constexpr double meter_ns = 5;
constexpr double tuning_ns = 20;

nlohmann::json offer(const std::string& machine, int megabits, const std::string& more = "") {
  return run_json(fmt::format("{} --set rate=10Gb/s --set workload.load={}Mb/s {}", machine,
                              megabits, more))["summary"];
}

/// What a message takes beyond its frame and its flight, when it hardly ever meets another.
double light_wait(const std::string& machine, double frame = frame_ns) {
  const auto found = run_json(machine + " --set rate=10Gb/s --set workload.load=1kb/s")["summary"];
  BOOST_TEST(found["saturated"] == 0);
  return found["latency_ns"].get<double>() - frame - meter_ns;
}

double loaded_wait(const std::string& machine, int megabits, const std::string& more = "") {
  const auto found = offer(machine, megabits, more + " --set workload.messages=20000");
  BOOST_TEST(found["saturated"] == 0);
  return found["latency_ns"].get<double>() - frame_ns - meter_ns;
}

/// The time between two frames of a node that always has one.
double saturated_period(const std::string& machine, const std::string& more = "",
                        int megabits = 20'000) {
  const auto found = offer(machine, megabits, more);
  BOOST_TEST(found["saturated"] == 1);
  return 1000 * data_bits / found["accepted_mbps"].get<double>();
}

/// The same when node 1 alone sends, to node 6.
double lone_period(const std::string& machine) {
  const auto time_of = [&](int frames) {
    write_file("long.lwt", fmt::format("1 send 6 {0}\n6 recv 1 {0}\n", frames * 1024));
    return run_json(machine + " --set rate=10Gb/s -w long.lwt")["time_ns"].get<double>();
  };
  return (time_of(200) - time_of(100)) / 100;
}

/// Messages a nanosecond from each node.
double arrivals(int megabits) { return megabits / 1000.0 / data_bits; }

double wait_in_md1(double rate) { return rate * frame_ns * frame_ns / (2 * (1 - rate * frame_ns)); }

}  // namespace

BOOST_AUTO_TEST_CASE(a_channel_of_its_own_is_an_md1_queue, *boost::unit_test::tolerance(0.02)) {
  BOOST_TEST(light_wait("lambdanet-cluster") == 0.0);
  BOOST_TEST(lone_period("lambdanet-cluster --set length=100km") == frame_ns);
  BOOST_TEST(loaded_wait("lambdanet-cluster", 6000) == wait_in_md1(arrivals(6000)));
  BOOST_TEST(saturated_period("lambdanet-cluster") == frame_ns, tools::tolerance(0.002));
}

BOOST_AUTO_TEST_CASE(bursts_make_it_a_queue_of_geometric_batches) {
  const double busy = arrivals(3000) * frame_ns;
  BOOST_TEST(loaded_wait("lambdanet-cluster", 3000, "--set workload.pattern=bursty") ==
                 wait_in_md1(arrivals(3000)) + (8 - 1) * frame_ns / (1 - busy),
             tools::tolerance(0.03));
}

BOOST_AUTO_TEST_CASE(an_arbiter_makes_one_queue_of_a_group, *boost::unit_test::tolerance(0.02)) {
  BOOST_TEST(light_wait("optimul") == 5.0);
  BOOST_TEST(loaded_wait("optimul", 1500) == 5 + wait_in_md1(group * arrivals(1500)));
  BOOST_TEST(saturated_period("optimul") == group * frame_ns, tools::tolerance(0.002));
}

BOOST_AUTO_TEST_CASE(fixed_slots_come_once_a_round, *boost::unit_test::tolerance(0.02)) {
  const std::string machine = "optimul --set access=tdma";
  constexpr double round = group * frame_ns;
  BOOST_TEST(light_wait(machine) == round / 2);
  BOOST_TEST(loaded_wait(machine, 1500) == round / (2 * (1 - arrivals(1500) * round)));
  BOOST_TEST(saturated_period(machine) == round, tools::tolerance(0.002));
  BOOST_TEST(lone_period(machine) == round, tools::tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(variable_slots_shrink_when_unused) {
  const std::string machine = "optimul --set access=variable_tdma";
  BOOST_TEST(light_wait(machine) == group * header_ns / 2, tools::tolerance(0.02));
  BOOST_TEST(saturated_period(machine) == group * frame_ns, tools::tolerance(0.002));
  BOOST_TEST(lone_period(machine) == frame_ns + (group - 1) * header_ns);
}

// The wait under load is that of symmetric polling with limited service (Takagi, 1986).
BOOST_AUTO_TEST_CASE(a_token_walks_between_frames, *boost::unit_test::tolerance(0.02)) {
  const std::string machine = "optimul --set access=token";
  constexpr double walk = group * (header_ns + meter_ns);
  const double rate = arrivals(1500);
  const double busy = group * rate * frame_ns;
  BOOST_TEST(light_wait(machine) == walk / 2);
  BOOST_TEST(loaded_wait(machine, 1500) ==
             (busy * frame_ns + walk * (1 + busy / group)) / (2 * (1 - busy - rate * walk)));
  BOOST_TEST(saturated_period(machine) == group * frame_ns + walk, tools::tolerance(0.002));
  BOOST_TEST(lone_period(machine) == frame_ns + walk, tools::tolerance(1e-9));
}

BOOST_AUTO_TEST_CASE(carrier_sense_sends_at_once_and_the_last_winner_keeps_the_channel) {
  const std::string machine = "optimul --set access=csma_cd --set channels=1";
  constexpr double gap = 9.6;
  BOOST_TEST(light_wait(machine) < 0.01);
  BOOST_TEST(lone_period(machine) == frame_ns + gap, tools::tolerance(1e-9));
  // The model leaves out a second collision in one contest, which takes more stations.
  for (const auto& [nodes, tolerance] : {std::pair{4, 0.05}, {16, 0.12}, {64, 0.25}}) {
    const std::string crowd =
        fmt::format("--set nodes={} --set workload.messages={}", nodes, 40'000 / nodes);
    const double contention =
        saturated_period(machine, crowd, 40'000 / nodes) / nodes - frame_ns - gap;
    BOOST_TEST(contention == contention_of_csma_cd(nodes, frame_ns, 4.9),
               tools::tolerance(tolerance));
  }
}

BOOST_AUTO_TEST_CASE(a_reservation_waits_for_its_slot_and_then_for_tuning) {
  constexpr double slot = 5;
  constexpr double round = stations * slot;
  BOOST_TEST(light_wait("dmon-cluster", slow_frame_ns) == round / 2 + slot + tuning_ns,
             tools::tolerance(0.01));
  const double period = round * std::ceil((slot + tuning_ns + slow_frame_ns) / round);
  BOOST_TEST(saturated_period("dmon-cluster", "--set workload.pattern=transpose") == period,
             tools::tolerance(0.002));
}

BOOST_AUTO_TEST_CASE(an_offer_and_a_request_each_wait_for_a_slot) {
  constexpr double slot = 5;
  constexpr double round = stations * slot;
  const auto from_offer_to_frame = [&](int places) {
    return std::max((places + 14) % 16 * slot + slot + meter_ns, tuning_ns) + slot + meter_ns;
  };
  double mean = 0;
  for (int places = 1; places < 16; ++places) mean += from_offer_to_frame(places) / 15;
  BOOST_TEST(light_wait("optnet-cluster", slow_frame_ns) == round / 2 + mean,
             tools::tolerance(0.01));
  BOOST_TEST(lone_period("optnet-cluster") ==
             round * std::ceil((from_offer_to_frame(5) + slow_frame_ns) / round));
}

// Karol, Hluchyj and Morgan (1987): a switch with one queue at each input carries 2 − √2 of its
// rate.
BOOST_AUTO_TEST_CASE(time_channels_block_at_the_head_of_the_line) {
  constexpr double selection = 5;
  BOOST_TEST(light_wait("otdm") == selection, tools::tolerance(0.01));
  BOOST_TEST(saturated_period("otdm", "--set workload.pattern=transpose") == selection + frame_ns,
             tools::tolerance(0.002));
  BOOST_TEST(frame_ns / saturated_period("otdm", "--set nodes=128 --set workload.messages=1000") ==
                 2 - std::numbers::sqrt2,
             tools::tolerance(0.02));
}

BOOST_AUTO_TEST_CASE(a_subtoken_goes_round_to_the_sender_and_on_to_the_receiver) {
  constexpr double hop = 10;
  constexpr double lap = stations * hop;
  BOOST_TEST(light_wait("star-track") == lap / 2 + lap / 2 + tuning_ns, tools::tolerance(0.01));
  const auto period = [&](int places) {
    return lap * (std::ceil((places * hop + tuning_ns + frame_ns + meter_ns) / lap) + 1);
  };
  BOOST_TEST(lone_period("star-track") == period(5));
  double frames = 0;  // a nanosecond, of the twelve nodes off the diagonal
  for (int node = 0; node < 16; ++node) {
    if (node % 5 != 0) frames += 1 / period((node % 4 * 4 + node / 4 - node + 16) % 16);
  }
  BOOST_TEST(saturated_period("star-track", "--set workload.pattern=transpose") == 12 / frames,
             tools::tolerance(0.002));
}

BOOST_AUTO_TEST_CASE(a_poll_waits_half_a_scan) {
  constexpr double poll = 4.8;
  constexpr double flight = 4.9;
  constexpr double visit = tuning_ns + 2 * poll;
  constexpr double round = stations * visit;
  constexpr double set_up = tuning_ns + flight + visit + poll + flight;
  BOOST_TEST(light_wait("rainbow") == set_up + round / 2, tools::tolerance(0.01));
  BOOST_TEST(lone_period("rainbow --set frame_bytes=1024") ==
                 round * std::ceil((set_up + frame_ns + meter_ns) / round),
             tools::tolerance(1e-9));
  // The model takes a peer's state at one visit to say nothing of its state at the next.
  for (const int nodes : {4, 16, 64}) {
    const std::string crowd =
        fmt::format("--set nodes={} --set workload.messages={}", nodes, 40'000 / nodes);
    BOOST_TEST(saturated_period("rainbow", crowd, 6000) ==
                   period_of_rainbow(nodes, frame_ns, {tuning_ns, poll, flight}),
               tools::tolerance(0.12));
  }
}

// The mean hops of ShuffleNet: Hluchyj and Karol (1991).
BOOST_AUTO_TEST_CASE(a_shuffle_stores_and_forwards_at_each_hop) {
  for (const std::uint32_t columns : {2, 3, 4}) {
    const double rows = std::exp2(columns);
    const double hops =
        columns * (rows * (3 * columns - 1) - 2 * (rows - 1)) / (2 * (columns * rows - 1));
    const std::string machine =
        fmt::format("teranet --set nodes={} --set columns={}", columns * rows, columns);
    BOOST_TEST(light_wait(machine) == (hops - 1) * (frame_ns + meter_ns), tools::tolerance(0.02));
    // The frames take a while to gather at the busiest links.
    BOOST_TEST(saturated_period(machine, "--set workload.settling=50%", 12'000) ==
                   period_of_teranet({columns, 1U << columns}, frame_ns, 64),
               tools::tolerance(0.03));
  }
  BOOST_TEST(lone_period("teranet") == frame_ns);
}

BOOST_AUTO_TEST_CASE(the_mesh_adds_a_routing_time_for_each_router) {
  constexpr double mean_hops = 2 * 4.0 / 3;
  BOOST_TEST(light_wait("mesh-cluster", slow_frame_ns) + meter_ns == 20 * (mean_hops + 1),
             tools::tolerance(0.01));
  // A buffer fills in 15 ns, so the tail is held up while the head is in the route's 3 routers.
  BOOST_TEST(lone_period("mesh-cluster") == slow_frame_ns + 3 * 20 - 2 * 15);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
