#include "models/storage/block_cache.hpp"

#include <algorithm>
#include <bit>

namespace linkwave {
namespace {

template <class Visit>
void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint64_t>(std::countr_zero(bits)));
}

}  // namespace

block_cache::block_cache(std::uint64_t blocks, std::uint64_t block_bytes)
    : capacity_(blocks),
      shift_(static_cast<unsigned>(std::countr_zero(block_bytes / sector_bytes))) {}

/// Calls `visit(block, bits)`, with a bit for each of the block's sectors in the range.
template <class Visit>
void block_cache::for_each_block(sector_range range, Visit visit) const {
  for (std::uint64_t sector = range.first; sector < range.end;) {
    const std::uint64_t skipped = sector & (sectors_per_block() - 1);
    const std::uint64_t count = std::min(range.end - sector, sectors_per_block() - skipped);
    visit(sector >> shift_, ~std::uint64_t{0} >> (64 - count) << skipped);
    sector += count;
  }
}

std::uint64_t block_cache::blocks_in(sector_range range) const {
  return range.empty() ? 0 : ((range.end - 1) >> shift_) - (range.first >> shift_) + 1;
}

bool block_cache::has_room_for(sector_range range) const {
  std::uint64_t needed = blocks_in(range);
  if (needed <= room()) return true;
  for_each_block(range, [&](std::uint64_t block, std::uint64_t /*bits*/) {
    const auto found = index_.find(block);
    if (found != index_.end() && found->second->held) --needed;
  });
  return needed <= room();
}

std::optional<sim_time> block_cache::look_up(sector_range range) {
  if (blocks_in(range) > index_.size()) return std::nullopt;
  std::optional<sim_time> ready = sim_time::zero();
  for_each_block(range, [&](std::uint64_t block, std::uint64_t bits) {
    if (!ready) return;
    const auto found = index_.find(block);
    if (found == index_.end() || (found->second->valid & bits) != bits) return ready.reset();
    ready = std::max(*ready, found->second->ready);
    refile(found->second);
  });
  return ready;
}

void block_cache::overlay(sector_range range, std::byte* bytes) const {
  for_each_block(range, [&](std::uint64_t block, std::uint64_t bits) {
    const auto found = index_.find(block);
    if (found == index_.end() || found->second->bytes.empty()) return;
    for_each_bit(bits & found->second->valid, [&](std::uint64_t sector) {
      std::copy_n(&found->second->bytes[sector * sector_bytes], sector_bytes,
                  bytes + ((block << shift_) + sector - range.first) * sector_bytes);
    });
  });
}

void block_cache::fill(sector_range range, const std::byte* bytes, sim_time ready) {
  if (room() == 0) return;
  for_each_block(range, [&](std::uint64_t block, std::uint64_t bits) {
    const auto at = find_or_make(block);
    const std::uint64_t missing = bits & ~at->valid;
    copy_in(*at, missing, range, bytes);
    if (missing != 0) at->ready = ready;
    refile(at);
  });
}

void block_cache::pin(sector_range range) {
  for_each_block(range, [&](std::uint64_t block, std::uint64_t /*bits*/) {
    const auto at = find_or_make(block);
    ++at->pins;
    refile(at);
  });
}

void block_cache::unpin(sector_range range) {
  for_each_block(range, [&](std::uint64_t block, std::uint64_t /*bits*/) {
    const auto at = index_.at(block);
    --at->pins;
    refile(at);
  });
}

void block_cache::write(sector_range range, const std::byte* bytes) {
  for_each_block(range, [&](std::uint64_t block, std::uint64_t bits) {
    entry& written = *index_.at(block);
    if ((written.valid & ~bits) == 0) written.ready = {};
    copy_in(written, bits, range, bytes);
    written.dirty |= bits;
  });
}

void block_cache::mark_clean(sector_range range) {
  for_each_block(
      range, [&](std::uint64_t block, std::uint64_t bits) { index_.at(block)->dirty &= ~bits; });
}

void block_cache::discard(sector_range range) {
  if (index_.empty()) return;
  for_each_block(range, [&](std::uint64_t block, std::uint64_t bits) {
    const auto found = index_.find(block);
    if (found == index_.end()) return;
    found->second->valid &= ~bits;
    found->second->dirty &= ~bits;
    refile(found->second);
  });
}

std::uint64_t block_cache::dirty_bits(std::uint64_t block) const {
  const auto found = index_.find(block);
  return found == index_.end() ? 0 : found->second->dirty;
}

std::uint64_t block_cache::end_of_run(std::uint64_t sector, std::uint64_t limit) const {
  while (sector < limit) {
    const std::uint64_t skipped = sector & (sectors_per_block() - 1);
    const std::uint64_t count = std::countr_one(dirty_bits(sector >> shift_) >> skipped);
    sector += count;
    if (skipped + count < sectors_per_block()) break;
  }
  return std::min(sector, limit);
}

sector_range block_cache::dirty_run(sector_range within) const {
  std::uint64_t first = within.end;
  for_each_block(within, [&](std::uint64_t block, std::uint64_t bits) {
    if (first != within.end) return;
    const std::uint64_t dirty = dirty_bits(block) & bits;
    if (dirty != 0) first = (block << shift_) + std::countr_zero(dirty);
  });
  return {first, end_of_run(first, within.end)};
}

sector_range block_cache::widened(sector_range run) const {
  while (run.first > 0) {
    const std::uint64_t below = ((run.first - 1) & (sectors_per_block() - 1)) + 1;
    const std::uint64_t count =
        std::countl_one(dirty_bits((run.first - 1) >> shift_) << (64 - below));
    run.first -= count;
    if (count < below) break;
  }
  return {run.first, end_of_run(run.end, ~std::uint64_t{0})};
}

block_cache::place block_cache::find_or_make(std::uint64_t block) {
  if (const auto found = index_.find(block); found != index_.end()) return found->second;
  if (index_.size() < capacity_) {
    return index_[block] = loose_.insert(loose_.begin(), {.block = block});
  }
  const auto victim = loose_.begin();
  auto node = index_.extract(victim->block);
  node.key() = block;
  index_.insert(std::move(node));
  *victim = {.block = block};
  return victim;
}

void block_cache::refile(place at) {
  std::list<entry>& from = at->held ? held_ : loose_;
  at->held = at->dirty != 0 || at->pins != 0;
  std::list<entry>& to = at->held ? held_ : loose_;
  to.splice(to.end(), from, at);
}

void block_cache::copy_in(entry& into, std::uint64_t sectors, sector_range range,
                          const std::byte* bytes) const {
  into.valid |= sectors;
  if (bytes == nullptr) return;
  into.bytes.resize(sectors_per_block() * sector_bytes);
  for_each_bit(sectors, [&](std::uint64_t sector) {
    std::copy_n(bytes + ((into.block << shift_) + sector - range.first) * sector_bytes,
                sector_bytes, &into.bytes[sector * sector_bytes]);
  });
}

}  // namespace linkwave
