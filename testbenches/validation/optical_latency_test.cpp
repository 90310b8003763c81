// The latencies of Carrera Erazo (1999), Tables 4.1, 4.2, 5.1 and 5.3. Each trace makes one
// transaction at a time, at random phases of the TDMA rounds and of the ring's lap.
#include "models/core/random_stream.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(optical_latency, workspace)

namespace {

constexpr std::uint64_t nodes = 16;
constexpr std::uint64_t block = 64;
constexpr std::uint64_t samples = 3000;
constexpr const char* chapter_4 = " --set rate=5Gb/s --set memory_latency=44cycles";

/// The `count`th block whose home is not node 0.
std::uint64_t remote_block(std::uint64_t count) {
  return block * (count / (nodes - 1) * nodes + 1 + count % (nodes - 1));
}

std::string pause(random_stream& random) {
  return fmt::format("0 compute {}\n", 500 + random.below(10'000));
}

std::string remote_reads() {
  random_stream random(1, "reads");
  std::string trace;
  for (std::uint64_t i = 0; i < samples; ++i) {
    trace += pause(random) + fmt::format("0 read {:#x} 4\n", remote_block(i));
  }
  return " -w " + write_file("reads.lwt", trace);
}

/// An entry leaves the write buffer when the next block is written.
std::string eight_word_updates() {
  random_stream random(1, "updates");
  std::string trace;
  for (std::uint64_t i = 0; i < samples; ++i) {
    trace += pause(random) + fmt::format("0 write {:#x} 32\n", remote_block(i));
  }
  return " -w " + write_file("updates.lwt", trace);
}

void expect_published(const nlohmann::json& results, const char* figure, double published) {
  const double measured = results["summary"][figure];
  BOOST_TEST_MESSAGE(figure << ": " << measured << ", published " << published);
  BOOST_TEST(std::abs(measured - published) <= 2, figure << " is " << measured);
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_optnet_remote_read_takes_107_cycles) {
  expect_published(run_json("optnet" + remote_reads() + chapter_4), "read_miss_cycles", 107);
}

BOOST_AUTO_TEST_CASE(an_optnet_update_takes_57_cycles) {
  expect_published(run_json("optnet" + eight_word_updates() + chapter_4), "update_cycles", 57);
}

BOOST_AUTO_TEST_CASE(lambdanet_and_dmon_take_their_published_times) {
  const auto expect = [](const std::string& machine, double read, double update) {
    expect_published(run_json(machine + remote_reads()), "read_miss_cycles", read);
    expect_published(run_json(machine + eight_word_updates()), "update_cycles", update);
  };
  expect(std::string("lambdanet") + chapter_4, 91, 31);
  expect("lambdanet", 111, 24);
  expect(std::string("dmon-u") + chapter_4, 133, 68);
  expect("dmon-u", 135, 43);
}

BOOST_AUTO_TEST_CASE(dmon_i_takes_its_published_times) {
  // The cache holds every block, so no write-back takes a slot.
  const std::string modify =
      "dmon-i --set l2_size=256KiB -w remote_access --set workload.access=modify --set "
      "workload.size=32B";
  expect_published(run_json("dmon-i" + remote_reads() + chapter_4), "read_miss_cycles", 133);
  expect_published(run_json(modify + chapter_4), "invalidation_cycles", 57);
  expect_published(run_json("dmon-i" + remote_reads()), "read_miss_cycles", 135);
  expect_published(run_json(modify), "invalidation_cycles", 37);
}

BOOST_AUTO_TEST_CASE(the_netlists_have_the_published_numbers_of_components) {
  for (const int p : {4, 16}) {
    const auto count = [&](const std::string& machine) {
      return run_json(fmt::format("{} --set nodes={} --set workload.n=1", machine,
                                  p))["summary"]["optical_components"];
    };
    BOOST_TEST(count("dmon-i") == 6 * p);
    BOOST_TEST(count("dmon-u") == 7 * p);
    BOOST_TEST(count("optnet") == 7 * p);
    BOOST_TEST(count("lambdanet") == p * p + p);
    BOOST_TEST(count("netcache") == 25 * p);
    BOOST_TEST(count("netcache --set ring_storage=electronic") == (25 - 8) * p);
  }
}

BOOST_AUTO_TEST_CASE(a_netcache_miss_takes_119_cycles) {
  const auto results = run_json("netcache" + remote_reads());
  BOOST_TEST(results["summary"]["ring_hit_rate"] == 0);
  expect_published(results, "read_miss_cycles", 119);
}

BOOST_AUTO_TEST_CASE(a_netcache_update_takes_41_cycles) {
  expect_published(run_json("netcache" + eight_word_updates()), "update_cycles", 41);
}

// The ring holds 512 blocks and the second-level cache 256, so each later round hits in the ring.
BOOST_AUTO_TEST_CASE(a_netcache_ring_hit_takes_46_cycles) {
  constexpr std::uint64_t remote_in_ring = 512 / nodes * (nodes - 1);
  random_stream random(1, "hits");
  std::string trace;
  for (std::uint64_t i = 0; i < remote_in_ring + samples; ++i) {
    trace += pause(random) + fmt::format("0 read {:#x} 4\n", remote_block(i % remote_in_ring));
  }
  write_file("hits.lwt", trace);
  const auto results = run_json(fmt::format("netcache -w hits.lwt --warmup {}", remote_in_ring));
  BOOST_TEST(results["summary"]["ring_hit_rate"] == 1);
  expect_published(results, "read_miss_cycles", 46);
}

BOOST_AUTO_TEST_CASE(the_ring_follows_from_its_fiber) {
  const std::string one_read = "netcache -w " + write_file("one.lwt", "0 read 0x40 4\n");
  const auto ring = [&](const std::string& changes) {
    return run_json(one_read + changes)["stats"];
  };
  // 45 m × 4.90 ns/m is 220.5 ns, which holds 2,205 bits at 10 Gb/s: four blocks of 544.
  BOOST_TEST(ring("")["ring.lap_cycles"] == 44);
  BOOST_TEST(ring("")["ring.capacity"] == 128 * 4 * block);
  BOOST_TEST(ring(" --set rate=5Gb/s")["ring.capacity"] == 128 * 2 * block);
  BOOST_TEST(ring(" --set ring_length=90m")["ring.lap_cycles"] == 88);
  BOOST_TEST(ring(" --set ring_block=128B")["ring.capacity"] == 128 * 2 * 128);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
