// The hardware of a node as its paging software sees it: the network interface and memory, a swap
// channel, the I/O bus and the ring.
#pragma once

#include "models/kernel/agenda.hpp"
#include "models/protocols/block.hpp"
#include "models/protocols/optical.hpp"
#include "workloads/software/paging/messages.hpp"

namespace linkwave::paging {

/// OWCache's ring interface is on the memory bus. NWCache's is on the I/O bus, beside the disk.
enum class ring_attachment : std::uint8_t { memory_bus, io_bus };

class node_devices : no_calls {
 public:
  struct config {
    std::uint32_t node = 0;
    ring_attachment ring_on = ring_attachment::memory_bus;
    std::uint32_t message_bits = 48;

    void declare(parameter_list& parameters);
  };

  /// `sink` gets every message for this node.
  node_devices(component& owner, frame_sink& sink, const config& settings);

  static std::vector<port_spec> ports();

  /// At the end of elaboration. Throws module_error.
  void start(const component& owner, byte_count page_size);

  std::uint32_t node() const { return config_.node; }
  bool has_ring() const { return has_ring_; }
  bool ring_is_on_io_bus() const { return config_.ring_on == ring_attachment::io_bus; }

  /// Takes the way that suits the message. One for this node itself stays off the network.
  void send(frame outgoing, sim_time ready);

  /// These move a page, and return when it has arrived. A page's own bytes start at address 0.
  sim_time cross_bus(sim_time ready) { return bus->transfer(page_bytes_, ready); }
  sim_time read_frame(std::uint64_t address, byte_run* page);
  sim_time write_frame(std::uint64_t address, byte_run* page);

  initiator_socket<guest_protocol> network;
  initiator_socket<dma_protocol> bus{"bus", *this};
  initiator_socket<page_ring_protocol> ring{"ring", *this};
  initiator_socket<transmit_protocol> swap_transmitter{"swap_transmitter", *this};

 private:
  config config_;
  std::uint32_t page_bytes_ = 0;
  bool has_ring_ = false;
  agenda<frame> own_messages_;
};

}  // namespace linkwave::paging
