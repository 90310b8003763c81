#include "models/ethernet/network_interface.hpp"

namespace linkwave::ethernet {

void network_interface::config::declare(parameter_list& parameters) {
  parameters.add("mtu", mtu, bytes(256), bytes(9000), "The most that a frame carries");
}

std::vector<port_spec> network_interface::ports() {
  return {target_port<datagram_protocol>("host", "The transport that it serves"),
          initiator_port<cable_protocol>("cable", "A segment, or a port of a switch")};
}

network_interface::network_interface(const sc_core::sc_module_name& name, const config& settings,
                                     const site& where)
    : component(name), config_(checked(settings, where)) {
  frames_.about->headline = "frames";
  damaged_.about->headline = "damaged_frames";
}

std::uint32_t network_interface::attach(std::uint32_t address) {
  cable->attach(address);
  return static_cast<std::uint32_t>(config_.mtu.value);
}

void network_interface::send(datagram_ptr&& packet) {
  ++frames_;
  const std::uint32_t length = std::max(packet->bytes + header_bytes, shortest_frame);
  cable->send({std::move(packet), length});
}

void network_interface::receive(frame&& incoming) {
  if (incoming.payload->damaged) return ++damaged_;
  host->receive(std::move(incoming.payload));
}

}  // namespace linkwave::ethernet
