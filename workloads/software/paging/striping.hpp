// Where pages live on the disks: groups of consecutive pages are dealt round, and each group is one
// extent. Source: Carrera Erazo (1999), section 6.1.1, which does not say where the extents lie.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "models/core/errors.hpp"
#include "models/core/random_stream.hpp"

namespace linkwave::paging {

/// A disk's extents lie anywhere on it, or one after another from its start.
enum class extent_layout : std::uint8_t { scattered, packed };

class striping {
 public:
  struct place {
    std::uint32_t disk;
    std::uint64_t page;  ///< counted from the start of that disk
  };

  striping(std::uint32_t disks, std::uint64_t pages_a_disk, std::uint32_t group,
           extent_layout layout, std::uint64_t seed)
      : disks_(disks),
        extents_(pages_a_disk / group),
        group_(group),
        layout_(layout),
        seed_(seed) {}

  /// Throws limit_error if the disk is full.
  place locate(std::uint64_t page) {
    const std::uint64_t group = page / group_;
    const auto disk = static_cast<std::uint32_t>(group % disks_);
    auto found = extent_of_.find(group);
    if (found == extent_of_.end()) found = extent_of_.emplace(group, allocate(group, disk)).first;
    return {disk, found->second * group_ + page % group_};
  }

 private:
  /// The first free extent from the wanted one on, so any address has a place while there is room.
  std::uint64_t allocate(std::uint64_t group, std::uint32_t disk) {
    const std::uint64_t wanted = layout_ == extent_layout::packed
                                     ? group / disks_
                                     : random_stream(seed_, std::to_string(group)).below(extents_);
    for (std::uint64_t tried = 0; tried < extents_; ++tried) {
      const std::uint64_t extent = (wanted + tried) % extents_;
      if (taken_.insert(extent * disks_ + disk).second) return extent;
    }
    throw limit_error("the workload's pages do not fit on disk " + std::to_string(disk));
  }

  std::uint32_t disks_;
  std::uint64_t extents_;
  std::uint32_t group_;
  extent_layout layout_;
  std::uint64_t seed_;
  std::unordered_map<std::uint64_t, std::uint64_t> extent_of_;
  std::unordered_set<std::uint64_t> taken_;
};

}  // namespace linkwave::paging
