// The entries of a write buffer. The newest is open, and gathers writes to its block, until it is
// closed. Closed entries leave in order.
#pragma once

#include <algorithm>
#include <bit>
#include <boost/circular_buffer.hpp>
#include <cstdint>

#include "models/core/statistics.hpp"

namespace linkwave {

inline constexpr std::uint32_t word_bytes = 4;

class write_queue {
 public:
  struct entry {
    std::uint64_t block;  ///< its first byte's address
    std::uint64_t words;  ///< a bit for each word written
    sim_time closed_at = never;
    bool sent = false;
  };

  /// One bit a word must fit an entry's mask.
  static constexpr std::uint64_t largest_block = std::uint64_t{64} * word_bytes;

  write_queue(instruments& owner, std::size_t capacity, std::uint64_t block_bytes)
      : entries_(capacity),
        block_bytes_(block_bytes),
        merged_(owner, "merged_writes", "writes", "Writes that joined an existing entry") {}

  bool empty() const { return entries_.empty(); }
  bool full() const { return entries_.full(); }
  std::size_t size() const { return entries_.size(); }
  entry& oldest() { return entries_.front(); }
  void pop() { entries_.pop_front(); }

  bool merge_into_open(std::uint64_t address, std::uint32_t size) {
    if (open_ == nullptr || block_of(address) != open_->block ||
        block_of(address + size - 1) != open_->block) {
      return false;
    }
    merge(*open_, address, size);
    return true;
  }

  /// The entry for this address that has not been sent, if any.
  entry* waiting_entry(std::uint64_t address) {
    for (const auto& [first, count] : {entries_.array_one(), entries_.array_two()}) {
      entry* found = std::find_if(first, first + count, [&](const entry& each) {
        return each.block == block_of(address) && !each.sent;
      });
      if (found != first + count) return found;
    }
    return nullptr;
  }

  void merge(entry& into, std::uint64_t address, std::uint32_t size) {
    into.words |= words_of(address, size);
    ++merged_;
  }

  void open(std::uint64_t address, std::uint32_t size) {
    entries_.push_back({block_of(address), words_of(address, size)});
    open_ = &entries_.back();
  }

  /// Returns whether an entry was open.
  bool close(sim_time now) {
    if (open_ == nullptr) return false;
    open_->closed_at = now;
    open_ = nullptr;
    return true;
  }

 private:
  std::uint64_t block_of(std::uint64_t address) const { return address & ~(block_bytes_ - 1); }

  std::uint64_t words_of(std::uint64_t address, std::uint32_t size) const {
    const std::uint64_t offset = address & (block_bytes_ - 1);
    const std::uint64_t first = std::uint64_t{1} << (offset / word_bytes);
    const std::uint64_t last = std::uint64_t{1} << ((offset + size - 1) / word_bytes);
    return (last - first) | last;
  }

  boost::circular_buffer<entry> entries_;
  entry* open_ = nullptr;
  std::uint64_t block_bytes_;
  counter merged_;
};

}  // namespace linkwave
