// What a segment and a switch share: a rate, a delay, and cables whose stations have addresses.
#pragma once

#include "models/kernel/component.hpp"
#include "models/protocols/ethernet.hpp"

namespace linkwave::ethernet {

struct cable_settings {
  bit_rate rate = megabits_per_second(10);
  sim_time latency = 500ns;

  void declare(parameter_list& parameters);
};

class medium : public component {
 public:
  static std::vector<port_spec> ports();
  target_socket<cable_protocol>& port(std::size_t index) { return cables_[index]->socket; }

 protected:
  static constexpr std::uint32_t no_port = ~0U;

  medium(const sc_core::sc_module_name& name, const site& where);

  std::uint32_t port_count() const { return static_cast<std::uint32_t>(cables_.size()); }
  /// The port of the frame's destination.
  std::uint32_t route(const frame& each) const {
    const std::uint32_t address = each.payload->destination;
    return address < port_of_.size() ? port_of_[address] : no_port;
  }
  void deliver(std::uint32_t to, frame&& each) { port(to)->receive(std::move(each)); }

  virtual void send(std::uint32_t from, frame&& outgoing) = 0;
  virtual void flush(std::uint32_t station) = 0;

 private:
  struct cable_end : cable_protocol::forward {
    cable_end(medium& whole, std::uint32_t number)
        : owner(whole), index(number), socket(socket_name("port", number), *this) {}

    void attach(std::uint32_t address) override;
    void send(frame&& outgoing) override { owner.send(index, std::move(outgoing)); }
    void flush() override { owner.flush(index); }

    medium& owner;
    std::uint32_t index;
    target_socket<cable_protocol> socket;
  };

  std::vector<std::unique_ptr<cable_end>> cables_;
  std::vector<std::uint32_t> port_of_;
};

}  // namespace linkwave::ethernet
