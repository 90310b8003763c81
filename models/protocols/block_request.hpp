// A read or write of a disk. No SystemC, so that traces and generators can make them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace linkwave {

inline constexpr std::uint32_t sector_bytes = 512;
inline constexpr std::uint32_t largest_block_request = 1U << 30U;

enum class block_command : std::uint8_t { read, write };

struct block_request {
  block_command command = block_command::read;
  /// In bytes. The disk works on every sector that they touch.
  std::uint64_t offset = 0;
  std::uint32_t size = 0;
  /// Null if only the timing matters. Otherwise the request is for whole sectors, and these bytes
  /// must last until it completes. A sector that was never written reads as zeros.
  std::byte* data = nullptr;
  /// The host's own.
  std::uint64_t tag = 0;
  /// False for a host on the controller's side of the I/O bus.
  bool crosses_bus = true;
  /// On completion: the controller's cache served this read.
  bool was_cached = false;
};

/// Sectors from `first` up to, but without, `end`.
struct sector_range {
  std::uint64_t first = 0;
  std::uint64_t end = 0;

  static sector_range of(const block_request& request) {
    const std::uint64_t first = request.offset / sector_bytes;
    if (request.size == 0) return {first, first};
    return {first, (request.offset + request.size - 1) / sector_bytes + 1};
  }

  std::uint64_t count() const { return end - first; }
  bool empty() const { return end == first; }
  bool operator==(const sector_range&) const = default;
};

}  // namespace linkwave
