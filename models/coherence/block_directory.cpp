#include "models/coherence/block_directory.hpp"

#include <algorithm>

namespace linkwave {

void block_directory::recall_sharers(std::uint64_t block, directory_entry& entry) {
  if (archive_.is_unused()) return;
  const std::vector later(std::from_range, entry.sharers);
  entry.sharers.clear();
  for (const std::uint16_t node : archive_.take(block)) entry.add_sharer(node);
  for (const std::uint16_t node : later) entry.add_sharer(node);
}

void block_directory::archive_shared_blocks() {
  std::vector<std::uint64_t> shared;
  for (const auto& [block, entry] : entries_) {
    if (entry.owner == no_station && !entry.busy) shared.push_back(block);
  }
  std::ranges::sort(shared);
  for (const std::uint64_t block : shared) {
    const auto found = entries_.find(block);
    archive_.add(block, {found->second.sharers.data(), found->second.sharers.size()});
    entries_.erase(found);
  }
  // The caches bound the owned blocks, but large ones may own more than there is room for.
  archive_at_ = std::max(room_, 2 * entries_.size());
}

}  // namespace linkwave
