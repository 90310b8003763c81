#include <boost/test/unit_test.hpp>
#include <deque>

#include "models/core/random_stream.hpp"
#include "models/parts/earliest_of.hpp"
#include "models/parts/ring_queue.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(earliest_and_queues)

BOOST_AUTO_TEST_CASE(a_tournament_agrees_with_a_search) {
  for (const std::uint32_t count : {1, 2, 13}) {
    random_stream random(count, "times");
    earliest_of tournament(count);
    std::vector<sim_time> times(count, never);
    for (int step = 0; step < 1000; ++step) {
      const auto index = static_cast<std::uint32_t>(random.below(count));
      tournament.set(index, times[index] = 1ns * random.below(9));
      const auto first = std::ranges::min_element(times);
      BOOST_TEST((tournament.time() == *first && tournament.index() == first - times.begin()));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_ring_queue_agrees_with_a_deque) {
  random_stream random(1, "steps");
  ring_queue<int> ring;
  std::deque<int> model;
  const auto is_round = [](int value) { return value % 3 == 0; };
  for (int step = 1; step < 2000; ++step) {
    if (step % 100 == 0) {
      ring.erase_if(is_round);
      std::erase_if(model, is_round);
    } else if (model.empty() || random.below(5) < 3) {
      ring.push_back() = model.emplace_back(step);
    } else {
      BOOST_TEST(ring.pop_front() == model.front());
      model.pop_front();
    }
    BOOST_TEST(ring.size() == model.size());
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
