// The steps of the two invalidation protocols, one transaction at a time. Block n's home is node n.
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(invalidation_protocols, workspace)

namespace {

// In cycles. A link of the mesh carries a byte in each.
constexpr int both_tags = 1 + 4;
constexpr int memory_read = 76;
constexpr int directory_read = 12 + 8;
constexpr int hand_in = 2;
constexpr int cache_transfer = 16;
constexpr int across_mesh(int hops, int bytes) { return 4 * (hops + 1) + bytes; }

nlohmann::json stats_of(const std::string& machine, const std::string& trace) {
  return run_json(machine + " -w " + write_file("steps.lwt", trace))["stats"];
}

std::string controller(const std::string& machine, int node, const std::string& statistic) {
  return fmt::format("port[{}].{}{}", node, machine == "mesh" ? "" : "controller.", statistic);
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_mesh_read_crosses_the_mesh_twice) {
  for (const auto& [home, hops] : {std::pair{1, 1}, {4, 1}, {6, 3}, {15, 6}}) {
    const auto stats = stats_of("mesh", fmt::format("0 read {:#x} 4\n", 64 * home));
    BOOST_TEST(stats["node[0].l2.read_miss_cycles"] == both_tags + across_mesh(hops, 8) +
                                                           memory_read + across_mesh(hops, 72) +
                                                           cache_transfer);
  }
  BOOST_TEST(stats_of("mesh", "0 read 0x0 4\n")["node[0].l2.read_miss_cycles"] ==
             both_tags + memory_read);
}

BOOST_AUTO_TEST_CASE(a_mesh_read_of_a_changed_block_comes_from_its_owner) {
  const auto stats = stats_of("mesh", "3 write 0x40 4\n0 compute 5000\n0 read 0x40 4\n");
  BOOST_TEST(stats["node[0].l2.read_miss_cycles"] ==
             both_tags + across_mesh(1, 8) + directory_read + across_mesh(2, 8) + hand_in +
                 cache_transfer + across_mesh(3, 72) + cache_transfer);
  // The owner also brings memory up to date.
  BOOST_TEST(stats["node[1].memory.bytes_written"] == 64);
}

BOOST_AUTO_TEST_CASE(a_directory_invalidates_the_sharers_and_nobody_else) {
  const auto stats = stats_of(
      "mesh", "2 read 0x40 4\n5 read 0x40 4\n0 read 0x40 4\n0 compute 5000\n0 write 0x40 4\n");
  BOOST_TEST(stats["port[1].invalidations"] == 2);
  // Three requests and blocks; an upgrade and its reply; two invalidations and acknowledgments.
  BOOST_TEST(stats["mesh.packets"] == 6 + 2 + 4);
  BOOST_TEST(stats["mesh.bits"] == 8 * (3 * 72 + 9 * 8));
}

BOOST_AUTO_TEST_CASE(a_directory_remembers_sharers_for_longer_than_the_host_s_memory_holds_them) {
  // Each of 256 homes has room for 2,048 entries.
  std::string trace = "2 read 0x40 4\n5 read 0x40 4\n0 compute 5000\n";
  for (int i = 1; i <= 5000; ++i) trace += fmt::format("0 read {:#x} 4\n", 64 * (256 * i + 1));
  const auto stats = stats_of("mesh --set nodes=256", trace + "0 write 0x40 4\n");
  BOOST_TEST(stats["port[1].invalidations"] == 2);
}

BOOST_AUTO_TEST_CASE(an_ispeed_owner_serves_readers_and_memory_stays_old) {
  const auto stats = stats_of("dmon-i",
                              "3 write 0x40 4\n0 compute 5000\n0 read 0x40 4\n"
                              "2 compute 9000\n2 read 0x40 4\n");
  BOOST_TEST(stats["port[1].controller.forwards"] == 2);
  BOOST_TEST(stats["node[1].memory.writes"] == 0);
}

BOOST_AUTO_TEST_CASE(an_owner_writes_in_silence_until_it_evicts_the_block) {
  std::string trace;
  for (int i = 0; i < 50; ++i) trace += "0 write 0x40 4\n0 write 0x80 4\n0 compute 1000\n";
  // 16 KiB further on is the same line of the cache.
  trace += "0 read 0x4040 4\n";
  for (const std::string machine : {"dmon-i", "mesh"}) {
    const auto stats = stats_of(machine, trace);
    BOOST_TEST(stats[controller(machine, 0, "ownership_requests")] == 2);
    BOOST_TEST(stats[controller(machine, 0, "write_backs")] == 1);
    BOOST_TEST(stats["node[1].memory.bytes_written"] == 64);
  }
}

BOOST_AUTO_TEST_CASE(a_write_costs_a_sharer_a_miss_where_an_update_would_not) {
  const std::string trace =
      "0 read 0x40 4\n0 compute 9000\n0 read 0x40 4\n2 compute 4000\n2 write 0x40 4\n";
  BOOST_TEST(stats_of("dmon-u", trace)["node[0].l2.read_misses"] == 1);
  BOOST_TEST(stats_of("dmon-i", trace)["node[0].l2.read_misses"] == 2);
  BOOST_TEST(stats_of("mesh", trace)["node[0].l2.read_misses"] == 2);
}

BOOST_AUTO_TEST_CASE(a_line_that_is_copied_back_and_kept_can_still_be_invalidated) {
  const std::string trace = "0 write 0x80 4\n0 copy_back 0x80 4\n1 compute 5000\n1 write 0x80 4\n";
  for (const std::string machine : {"dmon-i", "mesh"}) {
    BOOST_TEST(stats_of(machine, trace)["node[0].l2.invalidations"] == 1);
  }
}

BOOST_AUTO_TEST_CASE(nodes_may_keep_private_data_at_the_same_addresses) {
  const std::string trace =
      "0 private 0x1000 64\n1 private 0x1000 64\n0 write 0x1000 4\n1 write 0x1000 4\n"
      "2 compute 3000\n2 write 0x1000 4\n1 compute 9000\n1 read 0x1000 4\n";
  for (const std::string machine : {"dmon-i", "mesh"}) {
    const auto stats = stats_of(machine, trace);
    BOOST_TEST(stats["node[0].l2.invalidations"] == 1);
    BOOST_TEST(stats["node[1].l2.invalidations"] == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_cache_that_cannot_own_blocks_is_refused) {
  expect_failure("linkwave run mesh --set 'node[*].l2.write=through'", 2,
                 {"node[0].l2", "writes back and allocates"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
