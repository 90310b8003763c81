#include <boost/test/unit_test.hpp>
#include <set>

#include "workloads/software/paging/ring_queues.hpp"
#include "workloads/software/paging/striping.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(paging_parts)

using paging::extent_layout;

BOOST_AUTO_TEST_CASE(the_fullest_channel_is_drained_first_in_order_and_to_its_end) {
  paging::ring_queues<int> queues(3);
  for (const int page : {1, 11, 21, 12, 22, 13}) queues.add(page / 10, page);
  std::vector<int> drained{*queues.take()};
  queues.add(1, 14);
  queues.remove_if(2, [](int page) { return page == 21; });
  for (const int page : {2, 3, 4, 5}) queues.add(0, page);
  while (const auto page = queues.take()) drained.push_back(*page);
  BOOST_TEST(drained == (std::vector{11, 12, 13, 14, 1, 2, 3, 4, 5, 22}));
}

BOOST_AUTO_TEST_CASE(groups_of_pages_are_dealt_round_the_disks) {
  paging::striping stripes(4, 3200, 32, extent_layout::packed, 1);
  for (const std::uint64_t page : {0, 31, 32, 127, 128, 1000}) {
    BOOST_TEST(stripes.locate(page).disk == page / 32 % 4);
    BOOST_TEST(stripes.locate(page).page == page / 128 * 32 + page % 32);
  }
}

BOOST_AUTO_TEST_CASE(any_page_has_a_place_of_its_own_until_the_disk_is_full) {
  for (const extent_layout layout : {extent_layout::scattered, extent_layout::packed}) {
    paging::striping stripes(1, 400, 4, layout, 1);
    std::set<std::uint64_t> places;
    for (std::uint64_t page = 0; page < 400; ++page) {
      places.insert(stripes.locate((page / 4 << 30U) + page % 4).page);
    }
    BOOST_TEST(places.size() == 400);
    BOOST_TEST(*places.rbegin() == 399);
    BOOST_CHECK_THROW(stripes.locate(4), limit_error);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
