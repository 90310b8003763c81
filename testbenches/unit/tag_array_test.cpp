#include "models/parts/tag_array.hpp"

#include <boost/test/unit_test.hpp>

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(tag_arrays)

// The i486's manual: B0 says which pair of ways was used last, and B1 and B2 which way of each.
BOOST_AUTO_TEST_CASE(pseudo_lru_follows_the_three_bits_of_the_i486) {
  random_stream random(1, "plru");
  tag_array tags(1, 4, replacement::plru, random);
  bool b0 = false;
  bool b1 = false;
  bool b2 = false;
  std::size_t filled = 0;
  for (int step = 0; step < 5000; ++step) {
    const std::uint64_t line = random.below(7);
    if (!tags.use(line)) {
      const std::size_t by_bits =
          b0 ? 2 + static_cast<std::size_t>(b2) : static_cast<std::size_t>(b1);
      const tag_array::slot victim = tags.victim_for(line);
      BOOST_TEST_REQUIRE(victim == (filled < 4 ? filled : by_bits));
      ++filled;
      tags.place(victim, line);
    }
    const std::size_t way = tags.find(line);
    b0 = way < 2;
    (b0 ? b1 : b2) = way % 2 == 0;
  }
}

BOOST_AUTO_TEST_CASE(leaving_out_the_uses_of_newest_lines_changes_no_victim) {
  using enum replacement;
  for (const replacement policy : {lru, fifo, replacement::random, lfu, plru}) {
    for (const auto& [sets, ways] : {std::pair{4, 1}, {4, 4}, {3, 2}, {1, 8}}) {
      random_stream chance(1, "newest");
      tag_array quick(sets, ways, policy, chance);
      tag_array plain(sets, ways, policy, chance);
      for (int step = 0; step < 3000; ++step) {
        const std::uint64_t line = chance.below(1 + chance.below(40));
        const bool hit = plain.use(line);
        BOOST_REQUIRE(hit == (quick.newest().has(line) || quick.use(line)));
        const tag_array::slot slot = hit ? plain.find(line) : plain.victim_for(line);
        BOOST_REQUIRE(slot == (hit ? quick.find(line) : quick.victim_for(line)));
        const bool is_invalidated = chance.below(10) == 0;
        for (tag_array* each : {&plain, &quick}) {
          if (!hit) each->place(slot, line);
          if (is_invalidated) each->remove(slot);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
