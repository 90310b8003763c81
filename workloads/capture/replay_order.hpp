// Turns the synchronization of one recorded run into locks, barriers and semaphores that no machine
// can deadlock, whatever its timing and whatever the order in which it grants locks.
//
// A dependence of one processor on another becomes a post and a wait, on a semaphore that only that
// pair uses. So each wait is answered by the very post that came before it in the recording.
//
// A mutex stays a lock, for the machine to grant in any order, only if its holders always get to
// release it: inside its critical sections there is no wait, no barrier, and no mutex but others of
// this free kind, nested without a cycle. Any other mutex becomes a chain of dependences, from each
// holder to the next.
//
// Suppose that a replay stops, and take the operation that came first in the recording of those
// left undone. It is no wait or barrier, since all that those need came earlier. So it is a free
// lock, whose holder is stopped at another that lies deeper in the nesting. That cannot go on for
// ever.
#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <unordered_map>
#include <vector>

#include "models/protocols/operation.hpp"

namespace linkwave::capture {

/// A point in a processor's stream of references and compute.
struct stream_point {
  std::uint64_t operations_before = 0;
  /// Orders what happens between the same two operations.
  std::uint64_t sequence : 48 = 0;
  std::uint64_t processor : 16 = 0;
};

struct placed_operation {
  stream_point at;
  operation action;
};

/// Its calls come in the order of the recording.
class replay_order {
 public:
  /// A point that follows all the earlier ones.
  stream_point point(std::uint32_t processor, std::uint64_t operations_before);

  void depend(stream_point waiter, stream_point source);
  void lock(stream_point at, std::uint64_t mutex);
  void unlock(stream_point at, std::uint64_t mutex);
  void keep_order(std::uint64_t mutex);
  /// One processor's part in a barrier for all. The parts must come together.
  void barrier(stream_point at);

  /// Each processor's synchronization, in order.
  std::vector<std::vector<placed_operation>> finish(std::uint32_t processors,
                                                    bool keeps_all_orders);

  /// After `finish`.
  std::size_t mutexes() const { return mutexes_.size(); }
  std::size_t free_mutexes() const;

 private:
  struct step {
    stream_point at;
    stream_point source;  ///< of a wait
    std::uint32_t mutex;
    operation_kind kind;
  };

  struct mutex_facts {
    bool needs_order = false;
    bool is_free = false;
  };

  /// The latest point of each processor that each other one has waited for.
  class known_points {
   public:
    /// Returns whether the dependence is news, and then counts it as known.
    bool learn(stream_point waiter, stream_point source);

   private:
    std::unordered_map<std::uint64_t, std::uint64_t> sequences_;
  };

  std::uint32_t number_of(std::uint64_t mutex);
  /// Marks the mutexes that need their order. Returns, for each, those that it is taken inside.
  std::vector<std::set<std::uint32_t>> survey_sections();
  void find_free_mutexes();

  std::deque<step> steps_;
  std::uint64_t sequence_ = 0;
  known_points known_;
  std::unordered_map<std::uint64_t, std::uint32_t> numbers_;
  std::vector<mutex_facts> mutexes_;
};

}  // namespace linkwave::capture
