// What the nodes and the control node say to each other: a request of 4 bytes, and words of 2.
// Source: Alves da Silva (1996), sections 6.1 and 7.5.1, which give the sizes but not the coding.
#pragma once

#include <cstdint>

#include "models/core/parameters.hpp"

namespace linkwave::crux {

enum class control_scheme : std::uint8_t {
  interrupt,  ///< INTRtc calls the control node, which fetches the request through the crossbar
  polled,     ///< it polls the nodes on the service bus, and all control goes over that bus
  hybrid,     ///< INTRtc calls it, and the request goes over the service bus
};

enum class connection_policy : std::uint8_t {
  mutual,  ///< two nodes are connected when both have asked
  forced,  ///< the control node interrupts the called node, if it is free
};

/// Every node of a machine must have the same.
struct protocol_settings {
  control_scheme control = control_scheme::interrupt;
  connection_policy policy = connection_policy::mutual;

  void declare(parameter_list& parameters) {
    parameters.add("control", control, {"interrupt", "polled", "hybrid"},
                   "How requests reach the control node");
    parameters.add("policy", policy, {"mutual", "forced"},
                   "Whether a connection needs both nodes to ask");
  }
  bool is_forced() const { return policy == connection_policy::forced; }
  bool uses_bus() const { return control != control_scheme::interrupt; }
  bool uses_interrupts() const { return control != control_scheme::polled; }
  bool operator==(const protocol_settings&) const = default;
};

inline constexpr std::uint16_t no_node = 0xfff;

enum class service : std::uint8_t {
  connect,  ///< with the named node only
  accept,   ///< the named node only, once it asks
  call,     ///< the named node, or else any that asks
  listen,   ///< any node that asks; the named one is expected
  disconnect,
  allocate,  ///< the named node, or any
  deallocate,
};

struct request {
  service kind;
  std::uint16_t node = no_node;

  bool is_active() const { return kind == service::connect || kind == service::call; }
  bool is_open() const { return kind == service::call || kind == service::listen; }
  std::uint32_t packed() const { return static_cast<std::uint32_t>(kind) << 16U | node; }
  static request unpack(std::uint32_t bits) {
    return {static_cast<service>(bits >> 16U), static_cast<std::uint16_t>(bits)};
  }
};

enum class notice : std::uint8_t {
  query,   ///< "What do you want?"
  done,    ///< what INTRct says, where there is none
  caller,  ///< the node that it is about to be connected to, which it has not named itself
  answer,  ///< the node that was allocated, or `no_node`
};

struct word {
  notice kind;
  std::uint16_t node = no_node;

  std::uint32_t packed() const { return static_cast<std::uint32_t>(kind) << 12U | node; }
  static word unpack(std::uint32_t bits) {
    return {static_cast<notice>(bits >> 12U), static_cast<std::uint16_t>(bits & no_node)};
  }
};

}  // namespace linkwave::crux
