// The blocks of an lwz trace, each checked before it is handed on.
#pragma once

#include "workloads/traces/byte_source.hpp"
#include "workloads/traces/checked_operations.hpp"
#include "workloads/traces/lwz_format.hpp"

namespace linkwave {

class lwz_reader {
 public:
  /// Blocks must be of processors below `processors`. Throws input_error.
  lwz_reader(byte_source& source, std::uint32_t processors);

  /// Moves to the next block. False at the end block, if nothing follows it. Throws input_error.
  bool next();

  lwz::block_type type() const { return type_; }
  std::uint32_t processor() const { return processor_; }
  std::span<const std::uint8_t> content() const { return content_; }
  /// Of a `private_range` block.
  private_range range() const { return range_; }

  /// Throws input_error, naming the block.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  bool read_block();
  void read_exactly(void* into, std::size_t size);
  void read_summed(void* into, std::size_t size);

  byte_source& source_;
  std::uint32_t processors_;
  std::uint64_t blocks_ = 0;
  unsigned long checksum_ = 0;
  lwz::block_type type_ = lwz::block_type::end;
  std::uint32_t processor_ = 0;
  std::vector<std::uint8_t> content_;
  private_range range_;
};

}  // namespace linkwave
