#include "models/parts/sync_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace linkwave {

bool sync_table::acquire(std::uint64_t lock, std::uint32_t processor) {
  auto& queue = locks_[lock];
  queue.push_back(processor);
  return queue.size() == 1;
}

std::optional<std::uint32_t> sync_table::release(std::uint64_t lock) {
  auto& queue = locks_.at(lock);
  queue.erase(queue.begin());
  if (!queue.empty()) return queue.front();
  locks_.erase(lock);
  return std::nullopt;
}

bool sync_table::arrive(std::uint64_t barrier, std::uint32_t processor, std::size_t expected) {
  auto& arrived = barriers_[barrier];
  arrived.push_back(processor);
  if (arrived.size() < expected) return false;
  barriers_.erase(barrier);
  return true;
}

bool sync_table::wait(std::uint64_t semaphore, std::uint32_t processor) {
  const auto count = counts_.find(semaphore);
  if (count == counts_.end()) {
    waiters_.emplace(semaphore, processor);
    return false;
  }
  if (--count->second == 0) counts_.erase(count);
  return true;
}

std::optional<std::uint32_t> sync_table::post(std::uint64_t semaphore) {
  const auto first = waiters_.lower_bound(semaphore);
  if (first != waiters_.end() && first->first == semaphore) return waiters_.extract(first).mapped();
  ++counts_[semaphore];
  return std::nullopt;
}

std::vector<std::string> sync_table::waits(const std::vector<std::uint32_t>& participants) const {
  std::vector<std::string> sentences;
  for (const auto& [lock, queue] : locks_) {
    if (queue.size() < 2) continue;
    sentences.push_back(fmt::format("lock {} is held by processor {}, and wanted by {}", lock,
                                    queue.front(),
                                    fmt::join(queue.begin() + 1, queue.end(), ", ")));
  }
  for (auto [barrier, arrived] : barriers_) {
    std::ranges::sort(arrived);
    std::vector<std::uint32_t> missing;
    std::ranges::set_difference(participants, arrived, std::back_inserter(missing));
    sentences.push_back(
        fmt::format("barrier {} still lacks processor {}", barrier, fmt::join(missing, ", ")));
  }
  for (const auto& [semaphore, processor] : waiters_) {
    sentences.push_back(
        fmt::format("semaphore {} is zero, and wanted by processor {}", semaphore, processor));
  }
  return sentences;
}

}  // namespace linkwave
