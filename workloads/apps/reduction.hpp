// A global sum or maximum. Each processor merges its part into a shared number under a lock, and
// reads the whole after a barrier.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

class reduction {
 public:
  explicit reduction(program& owner)
      : totals_(owner.shared_array<double>(3)),
        lock_(owner.new_locks(1)),
        turns_(owner.layout().participants.size()) {}

  double sum(program_thread& self, double part) {
    return merge(self, [part](double total) { return total + part; });
  }

  /// Of numbers that are not negative.
  double maximum(program_thread& self, double part) {
    return merge(self, [part](double total) { return std::max(total, part); });
  }

 private:
  // Three totals take turns, so that one barrier is enough: while one is being made, the last may
  // still be read, and the next is cleared.
  template <class Merge>
  double merge(program_thread& self, Merge with_part) {
    const std::size_t turn = turns_[self.rank()]++;
    if (self.rank() == 0) self.store(totals_, (turn + 1) % 3, 0.0);
    self.lock(lock_);
    const double total = self.load(totals_, turn % 3);
    self.compute(cost::add);
    self.store(totals_, turn % 3, with_part(total));
    self.unlock(lock_);
    self.barrier();
    return self.load(totals_, turn % 3);
  }

  simulated_array<double> totals_;
  std::uint64_t lock_;
  std::vector<std::size_t> turns_;  // by processor
};

}  // namespace linkwave
