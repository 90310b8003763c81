// An Ethernet interface. It frames and pads datagrams, and drops the frames that are damaged. Its
// queues are in the host's memory and never fill, and it takes no time of its own.
#pragma once

#include "models/core/statistics.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/ethernet.hpp"

namespace linkwave::ethernet {

class network_interface : public component, datagram_protocol::forward, cable_protocol::backward {
 public:
  struct config {
    byte_count mtu = bytes(1500);

    void declare(parameter_list& parameters);
  };

  network_interface(const sc_core::sc_module_name& name, const config& settings,
                    const site& where = {});
  static std::vector<port_spec> ports();

  target_socket<datagram_protocol> host{"host", *this};
  initiator_socket<cable_protocol> cable{"cable", *this};

 private:
  std::uint32_t attach(std::uint32_t address) override;
  void send(datagram_ptr&& packet) override;
  void flush() override { cable->flush(); }
  void receive(frame&& incoming) override;

  config config_;
  counter frames_{*this, "frames", "frames", "Frames that it has been given to send"};
  counter damaged_{*this, "damaged_frames", "frames", "Received frames that failed their check"};
};

}  // namespace linkwave::ethernet
