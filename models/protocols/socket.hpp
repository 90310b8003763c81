// Typed TLM sockets for linkwave's own protocols. A protocol is a struct with a `name`, and the
// interfaces `forward` (which the target implements) and `backward` (which the initiator does).
#pragma once

#include <string>

#include "models/core/registry.hpp"
#include "models/kernel/systemc.hpp"

namespace linkwave {

/// The base of both interfaces of every protocol.
struct protocol_interface : virtual sc_core::sc_interface {
  using protocol_types = protocol_interface;
};

template <class Protocol>
class initiator_socket : public tlm::tlm_base_initiator_socket<1, typename Protocol::forward,
                                                               typename Protocol::backward, 1,
                                                               sc_core::SC_ZERO_OR_MORE_BOUND> {
 public:
  initiator_socket(const std::string& name, typename Protocol::backward& owner)
      : initiator_socket::tlm_base_initiator_socket(name.c_str()) {
    this->bind(owner);
  }

  /// Meaningful from the end of elaboration.
  bool connected() const { return this->size() > 0; }
};

template <class Protocol>
class target_socket
    : public tlm::tlm_base_target_socket<1, typename Protocol::forward, typename Protocol::backward,
                                         1, sc_core::SC_ZERO_OR_MORE_BOUND> {
 public:
  target_socket(const std::string& name, typename Protocol::forward& owner)
      : target_socket::tlm_base_target_socket(name.c_str()) {
    this->bind(owner);
  }

  /// Meaningful from the end of elaboration.
  bool connected() const { return this->size() > 0; }
};

/// The backward interface of a protocol that only calls forward.
struct no_calls : protocol_interface {};

/// The name of one socket of a port array.
inline std::string socket_name(const std::string& port, std::size_t index) {
  return port + "_" + std::to_string(index);
}

template <class Initiator, class Target>
void bind_sockets(sc_core::sc_object& initiator, sc_core::sc_object& target) {
  dynamic_cast<Initiator&>(initiator).bind(dynamic_cast<Target&>(target));
}

template <class Protocol>
inline constexpr protocol protocol_of{
    Protocol::name, &bind_sockets<initiator_socket<Protocol>, target_socket<Protocol>>};

template <class Protocol>
port_spec initiator_port(std::string name, std::string description,
                         port_arity arity = port_arity::one) {
  return {std::move(name), &protocol_of<Protocol>, port_role::initiator, arity,
          std::move(description)};
}

template <class Protocol>
port_spec target_port(std::string name, std::string description,
                      port_arity arity = port_arity::one) {
  return {std::move(name), &protocol_of<Protocol>, port_role::target, arity,
          std::move(description)};
}

}  // namespace linkwave
