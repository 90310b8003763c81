#include "workloads/software/paging/node_devices.hpp"

#include <fmt/core.h>

#include "models/protocols/operation.hpp"

namespace linkwave::paging {

void node_devices::config::declare(parameter_list& parameters) {
  parameters.add("node", node, 0, most_processors - 1, "The number of its node");
  parameters.add("ring_on", ring_on, {"memory_bus", "io_bus"}, "Where the ring's interface is");
  parameters.add("message_bits", message_bits, 1, 4096, "A short message, and a page's header");
}

std::vector<port_spec> node_devices::ports() {
  return {initiator_port<guest_protocol>("network", "To the node's network controller"),
          initiator_port<dma_protocol>("bus", "To the node's I/O bus"),
          initiator_port<page_ring_protocol>("ring", "Pages are swapped out to it, if there is one",
                                             port_arity::optional),
          initiator_port<transmit_protocol>(
              "swap_transmitter", "Or else on this, or else on the network", port_arity::optional)};
}

node_devices::node_devices(component& owner, frame_sink& sink, const config& settings)
    : network("network", sink),
      config_(settings),
      own_messages_(owner, "own_messages",
                    [&sink](frame& message) { sink.receive(message, kernel_time()); }) {}

void node_devices::start(const component& owner, byte_count page_size) {
  page_bytes_ = static_cast<std::uint32_t>(page_size.value);
  has_ring_ = ring.connected();
  if (has_ring_ && (ring->page_size() != page_size || ring->position() != node())) {
    throw module_error(owner.name(),
                       fmt::format("it needs tap {} of a ring whose block is a page of {}", node(),
                                   to_text(page_size)),
                       {"node"});
  }
}

void node_devices::send(frame outgoing, sim_time ready) {
  const message kind = kind_of(outgoing);
  const bool swaps = kind == message::swap_out || kind == message::resend;
  const bool is_long = swaps || is_page(outgoing);
  outgoing.source = node();
  outgoing.bits = config_.message_bits + (is_long ? 8 * page_bytes_ : 0);
  if (outgoing.destination == node()) {
    own_messages_.add(ready, std::move(outgoing));
  } else if (swaps && swap_transmitter.connected()) {
    swap_transmitter->send(outgoing, ready);
  } else if (is_long) {
    network->send_long(outgoing, ready);
  } else {
    network->send_short(outgoing, ready);
  }
}

sim_time node_devices::read_frame(std::uint64_t address, byte_run* page) {
  const shared_bytes frame = bytes_if(page != nullptr, address, page_bytes_);
  const sim_time done = network->read_memory(address, page_bytes_, frame.get(), kernel_time());
  if (page != nullptr) page->copy_from(0, frame->bytes());
  return done;
}

sim_time node_devices::write_frame(std::uint64_t address, byte_run* page) {
  const shared_bytes frame = bytes_if(page != nullptr, address, page_bytes_);
  if (page != nullptr) frame->copy_from(address, page->bytes());
  return network->write_memory(address, page_bytes_, frame.get(), kernel_time());
}

}  // namespace linkwave::paging
