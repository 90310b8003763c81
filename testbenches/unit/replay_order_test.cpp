#include "workloads/capture/replay_order.hpp"

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <map>

#include "models/core/random_stream.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(replay_orders)

namespace {

using capture::placed_operation;
using capture::stream_point;
using placed_streams = std::vector<std::vector<placed_operation>>;

constexpr std::uint32_t players = 4;

struct random_recording {
  /// Any order of events that one run could have, with no discipline in its use of mutexes.
  explicit random_recording(random_stream& random) {
    const std::uint64_t mutexes = 2 + random.below(8);
    const std::uint64_t unruliness = 1 + random.below(12);
    for (std::uint64_t step = 1; step <= 60; ++step) {
      const stream_point here =
          order.point(static_cast<std::uint32_t>(random.below(players)), step);
      if (random.below(40) < unruliness) {
        do_something_unruly(random, here);
      } else {
        use_mutex(random.below(mutexes), random.below(4) == 0, here);
      }
      points.push_back(here);
    }
  }

  void use_mutex(std::uint64_t mutex, bool may_nest, stream_point here) {
    const auto own = std::ranges::find_if(
        holders, [&](const auto& held) { return held.second == here.processor; });
    if (own != holders.end() && !may_nest) {
      order.unlock(here, own->first);
      holders.erase(own);
    } else if (holders.emplace(mutex, std::uint64_t{here.processor}).second) {
      order.lock(here, mutex);
    }
  }

  void do_something_unruly(random_stream& random, stream_point here) {
    const std::uint64_t choice = random.below(8);
    if (choice == 0) {
      for (std::uint32_t each = 0; each < players; ++each) {
        order.barrier(order.point(each, here.operations_before));
      }
    } else if (choice == 1 && !holders.empty()) {
      order.unlock(here, holders.begin()->first);
      holders.erase(holders.begin());
    } else if (!points.empty()) {
      dependences.emplace_back(here, points[random.below(points.size())]);
      order.depend(here, dependences.back().second);
    }
  }

  capture::replay_order order;
  std::map<std::uint64_t, std::uint64_t> holders;
  std::vector<stream_point> points;
  std::vector<std::pair<stream_point, stream_point>> dependences;  // the waiter, and its source
};

/// A machine that lets any processor move that can.
class unfair_machine {
 public:
  explicit unfair_machine(placed_streams streams) : streams_(std::move(streams)) {}

  bool is_done(std::uint64_t player) const { return next_[player] == streams_[player].size(); }

  /// Whether the processor may have got beyond the point, and whether it may have got to it.
  bool has_passed(stream_point at) const {
    return is_done(at.processor) || upcoming(at.processor).at.sequence > at.sequence;
  }
  bool has_reached(stream_point at) const {
    return is_done(at.processor) || upcoming(at.processor).at.sequence >= at.sequence;
  }

  bool move(std::uint32_t player) {
    if (is_done(player)) return false;
    const operation action = upcoming(player).action;
    if (action.kind == operation_kind::barrier) return pass_barrier();
    if (action.kind == operation_kind::wait && counts_[action.value] == 0) return false;
    if (action.kind == operation_kind::wait) --counts_[action.value];
    if (action.kind == operation_kind::post) ++counts_[action.value];
    if (action.kind == operation_kind::lock && !holders_.emplace(action.value, player).second) {
      return false;
    }
    if (action.kind == operation_kind::unlock) {
      BOOST_REQUIRE(holders_.at(action.value) == player);
      holders_.erase(action.value);
    }
    ++next_[player];
    return true;
  }

 private:
  const placed_operation& upcoming(std::uint64_t player) const {
    return streams_[player][next_[player]];
  }

  bool pass_barrier() {
    for (std::uint32_t each = 0; each < players; ++each) {
      if (is_done(each) || upcoming(each).action.kind != operation_kind::barrier) return false;
    }
    for (std::size_t& each : next_) ++each;
    return true;
  }

  placed_streams streams_;
  std::vector<std::size_t> next_ = std::vector<std::size_t>(players);
  std::map<std::uint64_t, int> counts_;
  std::map<std::uint64_t, std::uint32_t> holders_;
};

/// Whether the replay ends, and never lets a processor past a point before that point's source.
bool replays(const random_recording& recorded, const placed_streams& streams,
             random_stream& random) {
  unfair_machine machine(streams);
  for (std::uint32_t favorite = 0, stuck = 0; stuck < players;) {
    if (stuck == 0 && random.below(8) == 0) favorite = random.next() % players;
    stuck = machine.move((favorite + stuck) % players) ? 0 : stuck + 1;
    for (const auto& [waiter, source] : recorded.dependences) {
      if (machine.has_passed(waiter) && !machine.has_reached(source)) return false;
    }
  }
  for (std::uint32_t each = 0; each < players; ++each) {
    if (!machine.is_done(each)) return false;
  }
  return true;
}

}  // namespace

BOOST_AUTO_TEST_CASE(no_order_of_grants_deadlocks_a_replay_or_breaks_a_dependence) {
  std::size_t all = 0;
  std::size_t free = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    random_stream random(seed, "replay");
    random_recording recorded(random);
    const placed_streams streams = recorded.order.finish(players, false);
    for (int attempt = 0; attempt < 8; ++attempt) {
      BOOST_TEST_REQUIRE(replays(recorded, streams, random), "seed " << seed);
    }
    all += recorded.order.mutexes();
    free += recorded.order.free_mutexes();
  }
  BOOST_TEST(free > all / 10);
  BOOST_TEST(free < all - all / 10);
}

BOOST_AUTO_TEST_CASE(only_a_mutex_around_a_wait_or_on_a_cycle_loses_its_freedom) {
  capture::replay_order order;
  const auto nest = [&](std::uint32_t player, std::uint64_t outer, std::uint64_t inner) {
    for (const std::uint64_t mutex : {outer, inner}) order.lock(order.point(player, 0), mutex);
    for (const std::uint64_t mutex : {inner, outer}) order.unlock(order.point(player, 0), mutex);
  };
  nest(0, 1, 2);
  nest(1, 2, 3);
  nest(0, 4, 5);
  nest(1, 5, 4);
  nest(1, 4, 1);
  const stream_point source = order.point(1, 0);
  order.lock(order.point(0, 0), 6);
  order.depend(order.point(0, 0), source);
  order.unlock(order.point(0, 0), 6);
  order.finish(2, false);
  BOOST_TEST(order.mutexes() == 6U);
  BOOST_TEST(order.free_mutexes() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
