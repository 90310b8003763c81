// Sorts a trace by processor, in bounded memory. A trace may list its processors in any order and
// come through a pipe, so what does not fit goes to an unnamed temporary file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <deque>
#include <memory>
#include <span>
#include <vector>

namespace linkwave {

/// As unsigned LEB128. Returns its end.
[[gnu::always_inline]] inline std::uint8_t* write_number(std::uint8_t* out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) *out++ = static_cast<std::uint8_t>(value | 0x80U);
  *out++ = static_cast<std::uint8_t>(value);
  return out;
}

/// The temporary file, in the folder that TMPDIR names. It is made when first needed.
class spill_file {
 public:
  /// Returns the offset.
  std::uint64_t append(std::span<const std::uint8_t> data);
  void read(std::uint64_t offset, std::span<std::uint8_t> into) const;

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, &std::fclose};
  std::uint64_t size_ = 0;
};

/// Records of numbers: first all put, then taken once. A small number takes a byte.
class number_spool {
 public:
  explicit number_spool(spill_file& file) : file_(file) {}
  number_spool(const number_spool&) = delete;
  number_spool& operator=(const number_spool&) = delete;
  ~number_spool() = default;

  [[gnu::always_inline]] void put(std::uint64_t value) {
    if (room() < longest_number) [[unlikely]] {
      make_room(longest_number);
    }
    free_ = write_number(free_, value);
  }
  void put_bytes(std::span<const std::uint8_t> bytes);
  [[gnu::always_inline]] void end_record() {
    ++records_;
    if (used() >= chunk_bytes) spill();
  }

  /// Moves to the next record, if there is one.
  [[gnu::always_inline]] bool next_record() {
    if (unread_ == current_.data() + current_.size() && !load_chunk()) return false;
    ++taken_;
    return true;
  }
  [[gnu::always_inline]] std::uint64_t take() {
    const std::uint8_t* at = unread_;
    std::uint64_t value = *at & 0x7fU;
    for (unsigned shift = 7; *at++ >= 0x80; shift += 7) {
      value |= std::uint64_t{*at & 0x7fU} << shift;
    }
    unread_ = at;
    return value;
  }
  /// Valid until the next record.
  std::span<const std::uint8_t> take_bytes() {
    const std::size_t size = take();
    unread_ += size;
    return {unread_ - size, size};
  }

  std::uint64_t records() const { return records_; }
  std::uint64_t taken() const { return taken_; }

 private:
  static constexpr std::size_t chunk_bytes = std::size_t{48} * 1024;
  static constexpr std::size_t longest_number = 10;

  struct chunk {
    std::uint64_t offset;
    std::size_t size;
  };

  std::size_t used() const { return static_cast<std::size_t>(free_ - newest_.data()); }
  std::size_t room() const {
    return static_cast<std::size_t>(std::to_address(newest_.end()) - free_);
  }
  [[gnu::noinline]] void make_room(std::size_t bytes);
  [[gnu::noinline]] void spill();
  bool load_chunk();

  spill_file& file_;
  std::deque<chunk> spilled_;
  std::vector<std::uint8_t> newest_;
  std::uint8_t* free_ = nullptr;  // in the newest chunk
  std::vector<std::uint8_t> current_;
  const std::uint8_t* unread_ = nullptr;  // in the current chunk
  std::uint64_t records_ = 0;
  std::uint64_t taken_ = 0;
};

/// Small steps in either direction become small numbers.
inline std::uint64_t fold(std::uint64_t step) { return (step << 1U) ^ (0 - (step >> 63U)); }
inline std::uint64_t unfold(std::uint64_t folded) { return (folded >> 1U) ^ (0 - (folded & 1U)); }

}  // namespace linkwave
