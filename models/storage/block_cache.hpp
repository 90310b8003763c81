// A disk controller's cache. Space goes by blocks, and validity by sectors. A block that is dirty
// or pinned is held; the others give way to anything, least recently used first.
#pragma once

#include <list>
#include <optional>
#include <unordered_map>
#include <vector>

#include "models/core/units.hpp"
#include "models/protocols/block_request.hpp"

namespace linkwave {

/// Wherever a range comes with bytes, they may be null.
class block_cache {
 public:
  static constexpr std::uint32_t largest_block = 64 * sector_bytes;

  /// `block_bytes` is a power of two.
  block_cache(std::uint64_t blocks, std::uint64_t block_bytes);

  std::uint64_t blocks() const { return capacity_; }
  std::uint64_t sectors_per_block() const { return std::uint64_t{1} << shift_; }
  std::uint64_t blocks_in(sector_range range) const;

  /// The blocks that are not held.
  std::uint64_t room() const { return capacity_ - held_.size(); }
  bool has_room_for(sector_range range) const;

  /// If every sector is here or on its way: when the last is in.
  std::optional<sim_time> look_up(sector_range range);
  /// Copies the sectors that are here over the caller's.
  void overlay(sector_range range, std::byte* bytes) const;
  /// Keeps clean sectors that will be in by `ready`, as far as there is room.
  void fill(sector_range range, const std::byte* bytes, sim_time ready);

  /// Takes space for a write, which must have room, until `unpin`.
  void pin(sector_range range);
  void unpin(sector_range range);
  /// These two are for pinned sectors.
  void write(sector_range range, const std::byte* bytes);
  void mark_clean(sector_range range);
  /// Forgets sectors, dirty or not, that the disk has newer values of.
  void discard(sector_range range);

  /// The first unbroken run of dirty sectors in the range. It may be empty.
  sector_range dirty_run(sector_range within) const;
  /// The run with every dirty sector that adjoins it.
  sector_range widened(sector_range run) const;

 private:
  struct entry {
    std::uint64_t block = 0;
    std::uint64_t valid = 0;  // a bit for each sector
    std::uint64_t dirty = 0;
    std::uint32_t pins = 0;
    bool held = false;
    sim_time ready{};
    std::vector<std::byte> bytes;
  };
  using place = std::list<entry>::iterator;

  template <class Visit>
  void for_each_block(sector_range range, Visit visit) const;
  std::uint64_t dirty_bits(std::uint64_t block) const;
  std::uint64_t end_of_run(std::uint64_t sector, std::uint64_t limit) const;
  place find_or_make(std::uint64_t block);
  void refile(place at);
  void copy_in(entry& into, std::uint64_t sectors, sector_range range,
               const std::byte* bytes) const;

  std::uint64_t capacity_;
  unsigned shift_;
  std::list<entry> held_;
  std::list<entry> loose_;  // least recently used first
  std::unordered_map<std::uint64_t, place> index_;
};

}  // namespace linkwave
