// The state of some locks and barriers, wherever it is kept. Locks are granted in order of request.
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

  /// A sentence for each lock or barrier at which one of `participants` waits.
  std::vector<std::string> waits(const std::vector<std::uint32_t>& participants) const;

 private:
  std::map<std::uint64_t, std::vector<std::uint32_t>> locks_;  // the holder, then the queue
  std::map<std::uint64_t, std::vector<std::uint32_t>> barriers_;
};

}  // namespace linkwave
