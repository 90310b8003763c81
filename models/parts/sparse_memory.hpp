// Bytes at any 64-bit address, which are zero until they are written.
#pragma once

#include <array>
#include <unordered_map>

#include "models/parts/byte_run.hpp"

namespace linkwave {

class sparse_memory {
 public:
  void read(byte_run& into) const {
    static constexpr chunk zeros{};
    for_each_chunk(into, [&](std::uint64_t address) {
      const auto found = chunks_.find(address);
      into.copy_from(address, found == chunks_.end() ? zeros : found->second);
    });
  }

  void write(const byte_run& from) {
    for_each_chunk(from, [&](std::uint64_t address) { from.copy_to(address, chunks_[address]); });
  }

 private:
  // Small, because memory is interleaved over the nodes by block.
  static constexpr std::uint64_t chunk_bytes = 64;
  using chunk = std::array<std::uint8_t, chunk_bytes>;

  template <class Visit>
  static void for_each_chunk(const byte_run& run, Visit visit) {
    const std::uint64_t last = (run.address() + run.size() - 1) / chunk_bytes;
    for (std::uint64_t at = run.address() / chunk_bytes; at <= last; ++at) visit(at * chunk_bytes);
  }

  std::unordered_map<std::uint64_t, chunk> chunks_;
};

}  // namespace linkwave
