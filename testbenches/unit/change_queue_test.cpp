#include "waves/change_queue.hpp"

#include <boost/test/unit_test.hpp>
#include <map>

#include "models/core/random_stream.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(change_queues)

BOOST_AUTO_TEST_CASE(changes_come_by_time_and_then_as_they_were_pushed) {
  random_stream random(1, "changes");
  change_queue queue;
  std::multimap<sim_time, std::uint64_t> expected;
  std::uint64_t pushed = 0;
  sim_time settled{};
  // Spans of every magnitude give ties, crowded buckets and empty ones.
  const auto some_time = [&] { return sim_time{random.below(1ULL << random.below(50))}; };
  for (int round = 0; round < 200; ++round) {
    for (std::uint64_t left = random.below(300); left > 0; --left) {
      const sim_time time = settled + some_time();
      queue.push({time, pushed, 0, change_kind::set});
      expected.emplace(time, pushed++);
    }
    settled += some_time();
    std::vector<std::uint64_t> due;
    while (!expected.empty() && expected.begin()->first < settled) {
      due.push_back(expected.extract(expected.begin()).mapped());
    }
    BOOST_REQUIRE(std::ranges::equal(queue.take_before(settled), due, {}, &probe_change::value));
    BOOST_REQUIRE(queue.size() == expected.size());
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
