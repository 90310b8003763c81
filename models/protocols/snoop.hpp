// The snoop protocol: how a network interface, or a lower cache, reaches into a cache.
#pragma once

#include "models/parts/byte_run.hpp"
#include "models/parts/line_state.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct snoop_protocol {
  static constexpr const char* name = "snoop";

  /// `data` is null in a run without values.
  struct forward : protocol_interface {
    virtual byte_count line_size() const = 0;
    /// Another node has written to this line. The cache's own copy takes the new words, and the
    /// caches above it drop theirs.
    virtual void update(std::uint64_t address, const byte_run* data) = 0;
    virtual void invalidate(std::uint64_t address, std::uint64_t size) = 0;
    /// Copies the line out, if it is there.
    virtual line_state inspect(std::uint64_t address, byte_run* data) = 0;
    /// Another node now has a copy of this line, which is there.
    virtual void demote(std::uint64_t address, line_state state) = 0;
  };

  struct backward : protocol_interface {
    /// Whether the cache keeps its writes, in lines that it first asks to own.
    virtual bool grants_ownership() const { return false; }
    /// Neither the cache nor any above it holds this line any more.
    virtual void evicted(std::uint64_t address) = 0;
  };
};

}  // namespace linkwave
