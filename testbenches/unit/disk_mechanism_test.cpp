#include "models/storage/disk_mechanism.hpp"

#include <boost/test/unit_test.hpp>

#include "models/storage/disk_queue.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(disk_mechanics)

namespace {

/// A turn takes 10 ms, and a sector 100 us.
constexpr disk_mechanism::config round_disk{.cylinders = 1000,
                                            .heads = 2,
                                            .sectors = 100,
                                            .rpm = 6000,
                                            .short_seeks = 100,
                                            .short_seek_base = 1ms,
                                            .short_seek_root = 200us,
                                            .long_seek_base = 2ms,
                                            .long_seek_step = 10us,
                                            .least_seek = 0ms,
                                            .head_switch = 450us,
                                            .track_skew = 5,
                                            .cylinder_skew = 12};

std::vector<std::uint32_t> order_of_service(disk_scheduling policy, std::size_t depth = 32) {
  struct waiting {
    std::uint32_t cylinder;
  };
  disk_queue<waiting> queue(policy, depth);
  for (const std::uint32_t cylinder : {98, 183, 37, 122, 14, 124, 65, 67}) queue.add({cylinder});
  std::vector<std::uint32_t> served;
  for (std::uint32_t arm = 53; !queue.empty();) served.push_back(arm = queue.take(arm).cylinder);
  return served;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_seek_follows_a_root_and_then_a_line) {
  const disk_mechanism drive(round_disk);
  BOOST_TEST(drive.seek_time(0) / 1us == 0);
  BOOST_TEST(drive.seek_time(25) / 1us == 1000 + 200 * 5);
  BOOST_TEST(drive.seek_time(500) / 1us == 2000 + 10 * 500);
}

BOOST_AUTO_TEST_CASE(the_default_disk_has_the_figures_of_the_thesis) {
  disk_mechanism drive({});
  BOOST_TEST(drive.seek_time(1) / 1us == 2000);
  BOOST_TEST(drive.seek_time(drive.cylinder_of(drive.sectors() - 1)) / 1us == 22'000);
  const auto track = drive.access({0, 312}, {});
  BOOST_TEST(track.on_track / 1us == 2000);
  const sim_time turn = track.end - track.on_sector;
  BOOST_TEST(turn / 2us == 4000);
  BOOST_TEST(312 * 512.0 / static_cast<double>(turn / 1us) == 20,
             boost::test_tools::tolerance(0.002));
}

BOOST_AUTO_TEST_CASE(the_platters_turn_with_the_clock) {
  disk_mechanism drive(round_disk);
  BOOST_TEST(drive.access({30, 38}, 1ms).end / 1us == 3800);
  BOOST_TEST(drive.access({38, 40}, 3800us).end / 1us == 4000);
  BOOST_TEST(drive.access({40, 41}, 4001us).on_sector / 1us == 14'000);
  // Cylinder 25 starts 25 × (5 + 12) sectors late, and its second track 5 more.
  const auto far = drive.access({25 * 200 + 100 + 7, 25 * 200 + 100 + 8}, 20ms);
  BOOST_TEST(far.on_track / 1us == 22'000);
  BOOST_TEST(far.on_sector / 1us == 20'000 + (25 * 17 + 5 + 7) % 100 * 100);
}

BOOST_AUTO_TEST_CASE(skew_saves_a_turn_at_each_change_of_track) {
  BOOST_TEST(disk_mechanism(round_disk).access({0, 400}, {}).end / 100us == 400 + 5 + 12 + 5);
  disk_mechanism::config aligned = round_disk;
  aligned.track_skew = aligned.cylinder_skew = 0;
  BOOST_TEST(disk_mechanism(aligned).access({0, 400}, {}).end / 100us == 400 + 3 * 100);
}

BOOST_AUTO_TEST_CASE(each_scheduler_has_its_order) {
  using order = std::vector<std::uint32_t>;
  using enum disk_scheduling;
  BOOST_TEST(order_of_service(fifo) == (order{98, 183, 37, 122, 14, 124, 65, 67}));
  BOOST_TEST(order_of_service(sstf) == (order{65, 67, 37, 14, 98, 122, 124, 183}));
  BOOST_TEST(order_of_service(look) == (order{65, 67, 98, 122, 124, 183, 37, 14}));
  BOOST_TEST(order_of_service(clook) == (order{65, 67, 98, 122, 124, 183, 14, 37}));
  BOOST_TEST(order_of_service(sstf, 2) == (order{98, 37, 122, 183, 124, 65, 67, 14}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
