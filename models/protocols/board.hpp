// The interface boards of Nó//: their I/O ports, as software sees them, and the wires between them.
// Source: Alves da Silva (1996), sections 5.1.1.6 and 6.1, which give no addresses.
#pragma once

#include <array>

#include "models/protocols/socket.hpp"

namespace linkwave {

namespace board_port {
/// Module 0, the link to the crossbar. A status has bit 0 for input present and 1 for output ready.
inline constexpr std::uint16_t link_data = 0x300;
inline constexpr std::uint16_t link_status = 0x301;
/// Module 1. A worker writes anything, to pulse INTRtc. The control node reads the worker that has
/// waited longest, or writes a worker's number to forget what that worker has asked.
inline constexpr std::uint16_t attention = 0x302;
/// Module 1 of the control node: bit b of port `interrupts + k` pulses INTRct of node 8k + b.
/// With `hold_pulses` set, they wait for the next write, so that any two nodes can be told at once.
inline constexpr std::uint16_t interrupts = 0x340;
inline constexpr std::uint32_t hold_pulses = 0x100;
/// Module 2, the configuration link, and the latch that steers it to one chip of a cascade.
inline constexpr std::uint16_t config_data = 0x304;
inline constexpr std::uint16_t config_status = 0x305;
inline constexpr std::uint16_t config_chip = 0x306;
/// Not in the real machine: a command in the three low bytes, which takes effect at no cost.
inline constexpr std::uint16_t config_at_once = 0x307;
/// The service bus. A worker writes a request, and reads a word. The control node does the
/// reverse, with the node that it has last written to `service_node`, or read from it by polling.
inline constexpr std::uint16_t service_data = 0x308;
inline constexpr std::uint16_t service_node = 0x309;
inline constexpr std::uint16_t first = 0x300;
inline constexpr std::uint16_t last = 0x37f;

inline constexpr std::uint32_t nobody = 0xffff;
}  // namespace board_port

/// A board's interrupt outputs, in order of priority.
enum class board_irq : std::uint8_t { module_1, service_bus, link_input };

inline constexpr std::uint32_t service_request_bytes = 4;
inline constexpr std::uint32_t service_word_bytes = 2;

/// Between a worker's board and the control node's: INTRtc, INTRct and a tap of the service bus.
/// Each call names the time of its effect, which may lie ahead.
struct control_lines_protocol {
  static constexpr const char* name = "control_lines";

  struct forward : protocol_interface {
    virtual std::uint32_t line() const = 0;
    virtual void intr_tc(sim_time time) = 0;
    virtual void request_latched(std::uint32_t request, sim_time time) = 0;
    virtual void word_taken(sim_time time) = 0;
  };
  struct backward : protocol_interface {
    virtual void intr_ct(sim_time time) = 0;
    virtual void word_offered(std::uint32_t word, sim_time time) = 0;
  };
};

using switch_command = std::array<std::uint8_t, 3>;

/// From the control node's board to a cascade of switches, beside the configuration link.
struct chip_select_protocol {
  static constexpr const char* name = "chip_select";

  struct forward : protocol_interface {
    virtual void select(std::uint32_t chip, sim_time now) = 0;
    /// The selected chip obeys, as if the command had come over its link.
    virtual void obey(const switch_command& command, sim_time now) = 0;
  };
  using backward = no_calls;
};

}  // namespace linkwave
