// The read misses that a processor has gone past. Each has a thread of its own that waits in the
// caches, and they retire in order. Operation streams do not say what depends on a read, so a
// window of instructions bounds the overlap, as a reorder buffer would.
#pragma once

#include <deque>
#include <functional>

#include "models/kernel/component.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/protocols/memory.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {

class read_overlap {
 public:
  /// Makes a blocking read at a local time, and returns when it is done.
  using reader = std::function<sim_time(const operation&, sim_time)>;

  /// During elaboration. The threads belong to `owner`.
  read_overlap(component& owner, std::uint32_t most, std::uint32_t window, reader read);

  /// Before the first operation.
  void watch(const memory_path& path);

  bool idle() const { return count_ == 0; }
  bool full() const { return count_ == misses_.size(); }
  /// Whether the reference lies in one block, which no cache has or an earlier read awaits.
  bool misses(const operation& next) const;
  /// Whether the reference, which does not miss, must let a read of its block retire first.
  bool conflicts_with(const operation& next) const;
  /// The instructions that may still issue before the oldest read must retire.
  std::uint64_t room() const;
  void issue(std::uint64_t instructions) { issued_ += instructions; }

  /// Queues the read behind one that waits for the same block, if there is one.
  bool join(const operation& next, sim_time now);
  void start(const operation& next, sim_time now);
  /// From the processor's thread. Returns when the oldest read was done.
  sim_time retire();

 private:
  struct miss {
    std::uint64_t block = 0;
    std::uint64_t issued = 0;
    std::deque<operation> reads;  // the first is under way
    sim_time now{};
    sc_core::sc_event started;
    sc_core::sc_event ended;

    bool waits_for(std::uint64_t wanted) const { return block == wanted && !reads.empty(); }
  };

  [[noreturn]] void serve(miss& mine);
  bool is_in_one_block(const operation& next) const;
  std::size_t place_of(std::size_t age) const { return (oldest_ + age) % misses_.size(); }

  std::deque<miss> misses_;  // a ring
  std::size_t oldest_ = 0;
  std::size_t count_ = 0;
  std::uint64_t window_;
  std::uint64_t issued_ = 0;
  reader read_;
  std::vector<const cache_lines*> caches_;
  unsigned block_shift_ = 2;  // a word, if there is no cache
};

}  // namespace linkwave
