// The snoop protocol: how a network interface, or a lower cache, reaches into a cache.
#pragma once

#include "models/protocols/socket.hpp"

namespace linkwave {

struct snoop_protocol {
  static constexpr const char* name = "snoop";

  struct forward : protocol_interface {
    virtual byte_count line_size() const = 0;

    /// Another node has written to this line. The cache's own copy takes the new words, and the
    /// caches above it drop theirs.
    virtual void update(std::uint64_t address) = 0;

    virtual void invalidate(std::uint64_t address, std::uint64_t size) = 0;
  };

  struct backward : protocol_interface {
    /// Neither the cache nor any above it holds this line any more.
    virtual void evicted(std::uint64_t address) = 0;
  };
};

}  // namespace linkwave
