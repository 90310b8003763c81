#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(overlapping_reads, workspace)

namespace {

nlohmann::json overlapped(const std::string& machine, int most, const std::string& trace) {
  return run_json(fmt::format("{} --set outstanding_reads={} -w {}", machine, most,
                              write_file("reads.lwt", trace)));
}

/// The processor's own time, in cycles.
double cycles_of(const nlohmann::json& results) {
  return results["time_ns"].get<double>() / 5 *
         (1 - results["summary"]["idle_fraction"].get<double>());
}

constexpr const char* four_homes = "0 read 0x40 4\n0 read 0x80 4\n0 read 0xc0 4\n0 read 0x100 4\n";

}  // namespace

// Both tags, the request, memory, the block, two flights and the cache: Table 5.2.
constexpr int lambdanet_read = 5 + 1 + 76 + 11 + 2 + 16;

BOOST_AUTO_TEST_CASE(reads_from_different_homes_take_little_more_than_one) {
  BOOST_TEST(cycles_of(overlapped("lambdanet", 1, four_homes)) == 4 * lambdanet_read);
  BOOST_TEST(cycles_of(overlapped("lambdanet", 2, four_homes)) == 2 * lambdanet_read + 1);
  BOOST_TEST(cycles_of(overlapped("lambdanet", 4, four_homes)) == lambdanet_read + 3);
}

BOOST_AUTO_TEST_CASE(the_window_bounds_the_work_that_hides_a_miss) {
  const std::string trace = "0 read 0x40 4\n0 compute 1000\n";
  BOOST_TEST(cycles_of(overlapped("lambdanet", 2, trace)) == lambdanet_read + 1000 - 64);
  BOOST_TEST(cycles_of(overlapped("lambdanet --set 'node[*].cpu.read_window=500'", 2, trace)) ==
             1001);
}

BOOST_AUTO_TEST_CASE(reads_of_one_block_share_its_miss) {
  const auto results = overlapped("optnet", 4, "0 read 0x40 4\n0 read 0x44 4\n0 read 0x78 4\n");
  BOOST_TEST(results["summary"]["l2_misses"] == 1);
  BOOST_TEST(results["summary"]["references"] == 3);
}

// Section 4.2.3: read-and-buffer, block-buffered and transfer-block stand for the one request.
BOOST_AUTO_TEST_CASE(optnet_buffers_each_further_read_at_its_home) {
  const auto results = overlapped("optnet", 4, four_homes);
  BOOST_TEST(results["stats"]["port[0].controller.buffered_reads"] == 3);
  BOOST_TEST(results["stats"]["star.request[0].frames"] == 1 + 3 * 3);
  BOOST_TEST(results["stats"]["port[0].home_rx.frames"] == 4);
  // The memories work at once, and the one receiver takes a block in every round or two of slots.
  BOOST_TEST(cycles_of(results) < 0.5 * cycles_of(overlapped("optnet", 1, four_homes)));
}

BOOST_AUTO_TEST_CASE(netcache_listens_for_one_block_at_a_time) {
  const auto results = overlapped("netcache", 4, four_homes);
  BOOST_TEST(results["stats"]["port[0].controller.buffered_reads"] == 0);
  BOOST_TEST(cycles_of(results) > 4 * 76);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
