// The guest protocol: system software, such as a pager, shares its node's network interface with
// the coherence protocol.
#pragma once

#include "models/protocols/frame.hpp"

namespace linkwave {

/// A frame of this kind or above goes to the guest of the node that receives it.
inline constexpr std::uint8_t first_guest_kind = 128;

struct guest_protocol {
  static constexpr const char* name = "guest";

  struct forward : protocol_interface {
    /// The way that a read request goes, so on OPTNET it must fit a slot of the request channel.
    virtual void send_short(const frame& message, sim_time ready) = 0;
    /// The way that a block goes. The destination must be listening to this node when it arrives.
    virtual void send_long(const frame& message, sim_time ready) = 0;
    /// From a thread: takes the node's tunable receiver, if it has one, until `stop_listening`.
    /// Returns when a long frame from `node` may start.
    virtual sim_time listen_to(std::uint32_t node, sim_time now) = 0;
    virtual void stop_listening() = 0;

    /// Node n is the home of this many consecutive bytes, from n times as many on.
    virtual byte_count home_interleave() const = 0;
    /// From a thread: reads blocks whose home is this node, with any changes that a cache holds.
    virtual sim_time read_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                                 sim_time now) = 0;
    /// Writes blocks whose home is this node, and that no cache holds.
    virtual sim_time write_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                                  sim_time now) = 0;
    /// Drops these lines from this node's caches. Changed ones must have been read first.
    virtual void drop_lines(std::uint64_t address, std::uint32_t size) = 0;
  };
  using backward = frame_sink;
};

}  // namespace linkwave
