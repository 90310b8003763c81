// A node's port on a network that routes each frame to one destination.
#pragma once

#include "models/coherence/messages.hpp"

namespace linkwave {

class routed_port final : public node_network {
 public:
  routed_port(std::uint32_t node, message_sizes sizes, frame_sink& sink)
      : socket("network", sink), node_(node), sizes_(sizes) {}

  void send_short(frame message, sim_time ready) override { socket->send(message, ready); }
  void send_long(frame message, sim_time ready) override { socket->send(message, ready); }

  void tell_keeper(message_kind kind, std::uint32_t keeper, std::uint64_t number,
                   sim_time ready) override {
    socket->send(make_frame(kind, node_, keeper, number, sizes_.update_header_bits), ready);
  }
  void admit(std::uint32_t node, sim_time ready) override {
    socket->send(make_frame(message_kind::admission, node_, node, 0, sizes_.answer_bits), ready);
  }
  void admit_all(const std::vector<std::uint32_t>& nodes, sim_time ready) override {
    for (const std::uint32_t node : nodes) admit(node, ready);
  }

  initiator_socket<routed_protocol> socket;

 private:
  std::uint32_t node_;
  message_sizes sizes_;
};

}  // namespace linkwave
