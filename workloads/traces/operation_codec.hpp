// One processor's operations as blocks of bytes, two or three for most. lwz files store these
// blocks, so the encoding is fixed: docs/traces.md specifies it.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "models/protocols/operation.hpp"

namespace linkwave {

/// What the next address is counted from: one base for fetches, and one for all else.
struct address_bases {
  std::uint64_t data = 0;
  std::uint64_t code = 0;
};

class block_encoder {
 public:
  /// The block must not be full.
  void put(const operation& next);

  bool is_full() const { return size_ >= full_bytes; }
  bool is_empty() const { return size_ == 0; }

  /// Gives the block, valid until the next `put`, and starts another.
  std::span<const std::uint8_t> take();

 private:
  static constexpr std::size_t full_bytes = std::size_t{16} * 1024;
  static constexpr std::size_t longest_operation = 32;

  std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(full_bytes + longest_operation);
  std::size_t size_ = 0;
  address_bases bases_;
};

class block_decoder {
 public:
  /// A message's peer must be below `processors`.
  explicit block_decoder(std::uint32_t processors) : processors_(processors) {}

  /// The block must stay valid until it is done.
  void start(std::span<const std::uint8_t> block);
  bool done() const { return unread_.empty(); }

  /// Valid until the next call. An interaction ends its batch. Throws value_error.
  std::span<const operation> next_batch();

 private:
  std::uint32_t processors_;
  std::span<const std::uint8_t> unread_;
  address_bases bases_;
  std::array<operation, 256> batch_;
};

}  // namespace linkwave
