// A home's full directory: each block's owner, or the nodes that share it. It takes a bounded part
// of the host's memory, however many blocks there are.
#pragma once

#include <boost/container/small_vector.hpp>

#include "models/coherence/sharer_archive.hpp"
#include "models/parts/block_map.hpp"
#include "models/protocols/frame.hpp"

namespace linkwave {

/// Sharers drop clean copies without a word, so the list may name nodes that have none.
struct directory_entry {
  std::uint32_t owner = no_station;
  bool busy = false;  ///< a forwarded request has not been answered
  boost::container::small_vector<std::uint16_t, 8> sharers;

  bool has_sharer(std::uint32_t node) const { return std::ranges::contains(sharers, node); }
  void add_sharer(std::uint32_t node) {
    if (!has_sharer(node)) sharers.push_back(static_cast<std::uint16_t>(node));
  }
};

class block_directory {
 public:
  /// With `room` entries in memory, those that have only sharers go to a file.
  explicit block_directory(std::size_t room) : room_(room), archive_at_(room) {}

  /// Valid until the next call. It may lack earlier sharers, which only a writer needs.
  directory_entry& operator[](std::uint64_t block) {
    if (entries_.size() >= archive_at_) [[unlikely]] {
      archive_shared_blocks();
    }
    return entries_[block];
  }

  /// Completes the sharers of the block's entry, in the order in which they came.
  void recall_sharers(std::uint64_t block, directory_entry& entry);
  /// For a block without sharers.
  void erase(std::uint64_t block) { entries_.erase(block); }

 private:
  void archive_shared_blocks();

  std::size_t room_;
  std::size_t archive_at_;
  block_map<directory_entry> entries_;
  sharer_archive archive_;
};

}  // namespace linkwave
