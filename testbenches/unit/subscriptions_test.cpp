#include "models/optical/subscriptions.hpp"

#include <boost/test/unit_test.hpp>
#include <map>
#include <set>

#include "models/core/random_stream.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(subscription_table)

BOOST_AUTO_TEST_CASE(it_agrees_with_a_map_of_sets) {
  random_stream random(1, "subscriptions");
  subscriptions table;
  std::map<std::uint64_t, std::multiset<std::uint32_t>> expected;
  for (int step = 0; step < 20'000; ++step) {
    const std::uint64_t subject = 64 * random.below(300);
    const auto station = static_cast<std::uint32_t>(random.below(6));
    expected[subject].erase(station);
    if (random.below(5) < 3) {
      table.add(subject, station);
      expected[subject].insert(station);
    } else {
      table.remove(subject, station);
    }
    std::multiset<std::uint32_t> found;
    table.for_each(subject, [&](std::uint32_t each) { found.insert(each); });
    BOOST_REQUIRE(found == expected[subject]);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
