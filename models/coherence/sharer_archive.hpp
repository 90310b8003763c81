// Where a home keeps its lists of sharers once they outgrow their room. A full directory
// remembers every block that was ever read, which on a long trace would fill the host's memory.
// The archive is a temporary file, and not part of the machine: it changes no result.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linkwave {

/// Both calls throw std::runtime_error if the file cannot be written.
class sharer_archive {
 public:
  bool is_unused() const { return sharers_added_ == 0; }

  /// Puts them behind the block's earlier sharers. One that is there already keeps its place.
  /// It is quickest for blocks in rising order.
  void add(std::uint64_t block, std::span<const std::uint16_t> sharers);
  /// Returns the block's sharers, in order, and forgets them.
  std::vector<std::uint16_t> take(std::uint64_t block);

 private:
  inline static std::uint64_t archives_made = 0;

  std::uint64_t number_ = archives_made++;
  std::uint64_t sharers_added_ = 0;
};

}  // namespace linkwave
