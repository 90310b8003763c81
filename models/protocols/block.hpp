// The storage protocols: host to disk controller, controller to drive, and anyone to an I/O bus.
#pragma once

#include "models/protocols/block_request.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

/// Every call acts at the kernel's time and never waits, so a thread synchronizes first.
struct block_protocol {
  static constexpr const char* name = "block";

  struct forward : protocol_interface {
    /// From the end of elaboration on.
    virtual byte_count capacity() const = 0;

    /// Any number may be outstanding, and those that overlap take effect in any order. The request
    /// must lie within the capacity.
    virtual void submit(const block_request& request) = 0;

    /// The unit of the controller's cache.
    virtual byte_count block_size() const = 0;

    /// The blocks that could be written now without waiting for the disk.
    virtual std::uint64_t room() const = 0;
  };

  struct backward : protocol_interface {
    /// Never called from inside `submit`. The host may submit more from here.
    virtual void completed(const block_request& request) = 0;

    /// `room` may have grown.
    virtual void room_freed() {}
  };
};

struct drive_protocol {
  static constexpr const char* name = "drive";

  struct forward : protocol_interface {
    virtual std::uint64_t sectors() const = 0;
    virtual std::uint32_t cylinder_of(std::uint64_t sector) const = 0;

    /// Where the arm will be after the last access.
    virtual std::uint32_t arm() const = 0;

    /// Books the mechanism, from `ready` on and after earlier accesses. Returns the end.
    virtual sim_time access(block_command command, sector_range range, sim_time ready) = 0;
    /// Lengthens the read that was booked last, by the sectors that follow it.
    virtual sim_time read_on(sector_range range) = 0;

    /// The platters' bytes. These take no time.
    virtual void load(sector_range range, std::byte* into) const = 0;
    virtual void store(sector_range range, const std::byte* from) = 0;
  };

  using backward = no_calls;
};

struct dma_protocol {
  static constexpr const char* name = "dma";

  struct forward : protocol_interface {
    /// Books the bus, from `ready` on and after earlier transfers. Returns the end.
    virtual sim_time transfer(std::uint64_t size, sim_time ready) = 0;
  };

  using backward = no_calls;
};

}  // namespace linkwave
