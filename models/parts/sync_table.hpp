// The state of some locks, barriers and semaphores, wherever it is kept. Waiters go in order.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace linkwave {

class sync_table {
 public:
  /// Returns whether the processor now holds the lock. If not, it is queued.
  bool acquire(std::uint64_t lock, std::uint32_t processor);

  /// Returns the next holder.
  std::optional<std::uint32_t> release(std::uint64_t lock);

  /// Returns whether that was the last of `expected` arrivals, which frees the barrier for reuse.
  bool arrive(std::uint64_t barrier, std::uint32_t processor, std::size_t expected);

  /// Returns whether the semaphore had a count for the processor. If not, it is queued.
  bool wait(std::uint64_t semaphore, std::uint32_t processor);
  /// Returns the waiter that goes on.
  std::optional<std::uint32_t> post(std::uint64_t semaphore);

  /// A sentence for each lock, barrier or semaphore at which one of `participants` waits.
  std::vector<std::string> waits(const std::vector<std::uint32_t>& participants) const;

 private:
  std::map<std::uint64_t, std::vector<std::uint32_t>> locks_;  // the holder, then the queue
  std::map<std::uint64_t, std::vector<std::uint32_t>> barriers_;
  std::map<std::uint64_t, std::uint64_t> counts_;  // of semaphores above zero
  std::multimap<std::uint64_t, std::uint32_t> waiters_;
};

}  // namespace linkwave
