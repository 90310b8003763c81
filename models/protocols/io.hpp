// The PC-AT's port I/O and interrupt lines. Times are the caller's local time, as on memory
// sockets.
#pragma once

#include "models/protocols/socket.hpp"

namespace linkwave {

/// Bytes that a processor moves through a data port, in a loop that polls the device's status
/// before each. With neither pointer, only the length counts.
struct polled_block {
  const std::uint8_t* from = nullptr;
  std::uint8_t* into = nullptr;
  std::uint64_t length = 0;
};

/// What the processor itself adds to each byte of such a loop.
struct polling_cost {
  sim_time status;
  sim_time data;
};

struct port_range {
  std::uint32_t first;
  std::uint32_t last;
};

struct io_protocol {
  static constexpr const char* name = "io";

  /// Each access returns the time of its end. A device synchronizes before it answers anything
  /// that depends on when it is asked.
  struct forward : protocol_interface {
    virtual port_range decoded() const = 0;
    /// At the end of elaboration. A board throws module_error unless it is wired as this node's.
    virtual void expect_node(std::uint32_t /*number*/) {}
    virtual sim_time in(std::uint16_t port, std::uint32_t& value, sim_time now) = 0;
    virtual sim_time out(std::uint16_t port, std::uint32_t value, sim_time now) = 0;
    /// The whole loop, which ends when the last byte has been acknowledged.
    virtual sim_time in_block(std::uint16_t port, const polled_block& block, polling_cost cost,
                              sim_time now);
    virtual sim_time out_block(std::uint16_t port, const polled_block& block, polling_cost cost,
                               sim_time now);
  };
  using backward = no_calls;
};

[[noreturn]] void no_such_port(std::uint16_t port);

/// One input of an interrupt controller.
struct irq_protocol {
  static constexpr const char* name = "irq";

  struct forward : protocol_interface {
    /// The line is high from this time on, which may lie ahead. `never` withdraws the request.
    virtual void request(sim_time from) = 0;
    virtual unsigned level() const = 0;
  };
  using backward = no_calls;
};

/// The INTR pin of a processor, and its acknowledge cycle.
struct interrupt_protocol {
  static constexpr const char* name = "interrupt";

  struct forward : protocol_interface {
    /// When INTR rises as things stand, or `never`.
    virtual sim_time raised_at() const = 0;
    /// Returns the input that is now in service.
    virtual unsigned acknowledge(sim_time now) = 0;
  };
  struct backward : protocol_interface {
    virtual void raised(sim_time time) = 0;
  };
};

/// The ports of the PC-AT's first interrupt controller.
namespace pic_port {
inline constexpr std::uint16_t command = 0x20;
inline constexpr std::uint16_t mask = 0x21;
inline constexpr std::uint32_t end_of_interrupt = 0x20;
}  // namespace pic_port

}  // namespace linkwave
