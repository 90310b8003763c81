// The ring protocol: a node's tap on a delay-line cache.
#pragma once

#include "models/parts/byte_run.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct ring_protocol {
  static constexpr const char* name = "ring";

  /// Every call acts at the kernel's time. `data` is null in a run without values.
  struct forward : protocol_interface {
    virtual byte_count block_size() const = 0;

    /// The tap's place among all the ring's taps. It writes the blocks whose home is that node.
    virtual std::uint32_t position() const = 0;
    virtual std::uint32_t taps() const = 0;

    /// As a reader: tunes to the block's channel, and watches until `stop_listening`.
    virtual void listen(std::uint64_t address) = 0;
    /// Copies the block, if it has just passed.
    virtual void stop_listening(byte_run* data) = 0;

    /// As the home: whether the block circulates, or is on its way from memory to the ring.
    virtual bool holds(std::uint64_t address) const = 0;

    /// As the home: writes the block, once it is `ready`, because `requester` missed.
    virtual void insert(std::uint64_t address, sim_time ready, std::uint32_t requester,
                        const byte_run* data) = 0;

    /// As the home: an update for the block has just been broadcast.
    virtual void update(std::uint64_t address, const byte_run* data) = 0;
  };

  struct backward : protocol_interface {
    /// The block that the tap watches for will have passed it at this time.
    virtual void block_arrives(sim_time arrival) = 0;
  };
};

}  // namespace linkwave
