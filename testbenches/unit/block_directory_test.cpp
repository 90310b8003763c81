#include "models/coherence/block_directory.hpp"

#include <boost/test/unit_test.hpp>
#include <map>

#include "models/core/random_stream.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(block_directories)

BOOST_AUTO_TEST_CASE(two_with_little_room_agree_with_plain_maps) {
  random_stream random(1, "directory");
  std::array homes{block_directory(8), block_directory(32)};
  std::array<std::map<std::uint64_t, directory_entry>, 2> expected;
  for (int step = 0; step < 30'000; ++step) {
    const std::size_t home = random.below(2);
    // Half of the addresses are negative as signed numbers.
    const std::uint64_t block = (random.below(2) << 63U) + 64 * random.below(100);
    const auto node = static_cast<std::uint32_t>(random.below(20));
    directory_entry& entry = homes[home][block];
    directory_entry& model = expected[home][block];
    BOOST_REQUIRE(entry.owner == model.owner);
    if (model.owner != no_station) {
      entry.owner = model.owner = no_station;
    } else if (random.below(12) != 0) {
      entry.add_sharer(node);
      model.add_sharer(node);
    } else {
      homes[home].recall_sharers(block, entry);
      BOOST_REQUIRE(entry.sharers == model.sharers);
      entry.sharers.clear();
      model.sharers.clear();
      entry.owner = model.owner = node;
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
