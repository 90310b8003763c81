#include "models/cpu/read_overlap.hpp"

#include <algorithm>
#include <limits>

#include "models/parts/cache_lines.hpp"

namespace linkwave {

read_overlap::read_overlap(component& owner, std::uint32_t most, std::uint32_t window, reader read)
    : misses_(most), window_(window), read_(std::move(read)) {
  for (std::size_t i = 0; i < most; ++i) {
    owner.spawn_thread(socket_name("read", i).c_str(), [this, i] { serve(misses_[i]); });
  }
}

void read_overlap::watch(const memory_path& path) {
  for (const memory_stage& stage : path) {
    if (stage.cache == nullptr) continue;
    caches_.push_back(stage.cache);
    block_shift_ = std::max(block_shift_, stage.cache->line_shift);
  }
}

bool read_overlap::is_in_one_block(const operation& next) const {
  return next.value >> block_shift_ == (next.value + next.size - 1) >> block_shift_;
}

bool read_overlap::misses(const operation& next) const {
  const auto lacks = [&](const cache_lines* cache) {
    return cache->tags.find(cache->line_of(next.value)) == tag_array::absent;
  };
  const auto waits = [&](const miss& each) { return each.waits_for(next.value >> block_shift_); };
  return is_in_one_block(next) &&
         (std::ranges::all_of(caches_, lacks) || std::ranges::any_of(misses_, waits));
}

bool read_overlap::conflicts_with(const operation& next) const {
  if (is_read(next.kind) && is_in_one_block(next)) return false;
  for (std::size_t age = 0; age < count_; ++age) {
    const std::uint64_t block = misses_[place_of(age)].block;
    if (next.value >> block_shift_ <= block &&
        block <= (next.value + next.size - 1) >> block_shift_) {
      return true;
    }
  }
  return false;
}

std::uint64_t read_overlap::room() const {
  if (idle()) return std::numeric_limits<std::uint64_t>::max();
  return window_ - (issued_ - misses_[oldest_].issued);
}

bool read_overlap::join(const operation& next, sim_time now) {
  for (miss& each : misses_) {
    if (!each.waits_for(next.value >> block_shift_)) continue;
    each.reads.push_back(next);
    each.now = std::max(each.now, now);
    return true;
  }
  return false;
}

void read_overlap::start(const operation& next, sim_time now) {
  miss& made = misses_[place_of(count_++)];
  made.block = next.value >> block_shift_;
  made.issued = issued_;
  made.now = now;
  made.reads.push_back(next);
  made.started.notify();
}

sim_time read_overlap::retire() {
  miss& oldest = misses_[oldest_];
  if (!oldest.reads.empty()) sc_core::wait(oldest.ended);
  oldest_ = place_of(1);
  --count_;
  return oldest.now;
}

void read_overlap::serve(miss& mine) {
  for (;;) {
    if (mine.reads.empty()) sc_core::wait(mine.started);
    for (; !mine.reads.empty(); mine.reads.pop_front()) {
      const sim_time done = read_(mine.reads.front(), mine.now);
      mine.now = std::max(mine.now, done);
    }
    mine.ended.notify();
  }
}

}  // namespace linkwave
