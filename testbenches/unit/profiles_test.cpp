#include <boost/test/unit_test.hpp>

#include "models/core/random_stream.hpp"
#include "models/core/statistics.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(profiles)

BOOST_AUTO_TEST_CASE(a_histogram_counts_each_value_in_a_narrow_bucket_around_it) {
  random_stream random(1, "values");
  std::vector<std::uint64_t> values;
  std::array<histogram, 2> halves;
  for (std::size_t i = 0; i < 3000; ++i) {
    values.push_back(random.next() >> (1 + random.below(63)));
    halves.at(i % 2).add(values.back());
  }
  halves[0].pool(halves[1]);
  std::uint64_t total = 0;
  for (const histogram::bucket& each : halves[0].buckets()) {
    const auto inside = [&](std::uint64_t value) {
      return value >= each.from && value - each.from < each.width;
    };
    BOOST_TEST(each.count == static_cast<std::uint64_t>(std::ranges::count_if(values, inside)));
    BOOST_TEST((each.from < 256 ? each.width == 1 : each.width <= each.from / 100));
    total += each.count;
  }
  BOOST_TEST(total == values.size());
}

BOOST_AUTO_TEST_CASE(a_timeline_agrees_with_marking_every_tick) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    random_stream random(seed, "intervals");
    const auto below = [&](std::uint64_t bound) {
      return static_cast<std::int64_t>(random.below(bound));
    };
    const std::int64_t origin = below(100);
    timeline line{sim_time{origin}};
    std::vector<bool> busy;
    while (std::ssize(busy) <= origin || random.below(30) != 0) {
      busy.resize(busy.size() + below(200), false);
      const sim_time start{busy.size()};
      busy.resize(busy.size() + below(200), true);
      line.add(start, sim_time{busy.size()});
    }
    busy.resize(busy.size() + below(3000), false);
    const sim_time span{std::ssize(busy) - origin};
    const std::int64_t slice = timeline::slice_for(span).count();
    std::vector<double> expected;
    for (std::int64_t from = origin; from < std::ssize(busy); from += slice) {
      const std::int64_t length = std::min(slice, std::ssize(busy) - from);
      const auto ticks = std::count(busy.begin() + from, busy.begin() + from + length, true);
      expected.push_back(static_cast<double>(ticks) / static_cast<double>(length));
    }
    BOOST_TEST(expected.size() <= timeline::most_slices);
    BOOST_TEST(line.shares(span) == expected, boost::test_tools::per_element());
  }
}

BOOST_AUTO_TEST_CASE(profiles_forget_the_warmup_but_keep_work_that_runs_past_it) {
  instruments owner;
  utilization busy(owner, "busy", "");
  mean_cycles wait(owner, "wait", 5ns, "");
  BOOST_TEST((busy.profile() == nullptr && wait.profile() == nullptr));
  for (statistic* each : owner.statistics) each->start_profile();
  busy.add(sim_time{0}, sim_time{12});
  wait.record(50ns);
  for (statistic* each : owner.statistics) each->restart(sim_time{10});
  wait.record(14ns);
  const std::vector<double> expected{1, 1, 0, 0};
  BOOST_TEST(busy.profile()->shares(sim_time{4}) == expected, boost::test_tools::per_element());
  BOOST_TEST_REQUIRE(wait.profile()->buckets().size() == 1U);
  BOOST_TEST(wait.profile()->buckets()[0].from == 3U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
