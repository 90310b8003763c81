// The fiber tap protocol: a reader at one place on a loop that serves as a memory.
#pragma once

#include "models/parts/loop_tap.hpp"
#include "models/parts/sparse_memory.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct fiber_tap_protocol {
  static constexpr const char* name = "fiber_tap";

  struct layout {
    ring_geometry loop;
    byte_count block;
    sim_time block_time;
    sim_time place;
    bool has_other_readers;
  };

  struct forward : protocol_interface {
    virtual layout describe() const = 0;
    /// A reader that keeps copies must hear of the others' writes.
    virtual void watch_writes() = 0;
    virtual void write(block_span changed) = 0;
    /// The loop has served so many bytes.
    virtual void count(std::uint64_t size) = 0;
    /// For a request that carries data.
    virtual sparse_memory& contents() = 0;
  };

  struct backward : protocol_interface {
    virtual void overwritten(block_span changed) = 0;
  };
};

}  // namespace linkwave
