// A client or a server, with one link. It takes only the time that its routine spends.
#pragma once

#include "models/router/network_node.hpp"

namespace linkwave::active {

class network_host final : public network_node {
 public:
  struct config {
    node_role role = node_role::client;
    std::uint32_t queue = 1024;

    void declare(parameter_list& parameters) {
      parameters.add("role", role, {"client", "server"}, "What an application puts on it");
      parameters.add("queue", queue, 0, longest_queue, "Packets that can wait for each processor");
    }
  };

  network_host(const sc_core::sc_module_name& name, const config& settings, const site& where = {})
      : network_node(name, {"port"}, checked(settings, where).role, settings.queue) {}

  static std::vector<port_spec> ports() {
    return {target_port<trunk_protocol>("port", "From its link")};
  }

 private:
  void arrive(packet&& message) override { emit(std::move(message)); }
  void emit(packet&& message) override { dispatch(std::move(message), kernel_time(), false); }
  bool emits_ahead() const override { return true; }
};

}  // namespace linkwave::active
