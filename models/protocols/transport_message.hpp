// A message between two nodes. No SystemC, so that software can make them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace linkwave {

struct transport_message {
  std::uint32_t source = 0;
  std::uint32_t destination = 0;
  std::uint64_t bytes = 0;
  /// The first bytes, or null. The rest only takes time.
  std::shared_ptr<const std::vector<std::byte>> data;
  /// The node's own, which travel free.
  std::int64_t tag = 0;
  std::uint32_t ticket = 0;
};

}  // namespace linkwave
