// OPTNET's messages: their sizes, and the channel that carries each.
// Source: Carrera Erazo (1999), section 4.2.2. Its tables give cycles, not bits. The sizes here are
// the assumptions from which those cycles follow at both 5 and 10 Gb/s.
#pragma once

#include "models/protocols/optical.hpp"

namespace linkwave {

enum class optnet_message : std::uint8_t {
  read_request,
  block,
  update,
  acknowledge,
  lock_request,
  lock_grant,
  unlock,
  barrier_arrival,
  barrier_release,
};

struct optnet_sizes {
  std::uint32_t request_bits = 48;
  std::uint32_t block_header_bits = 32;
  std::uint32_t update_header_bits = 96;
};

/// A node's three transmitters.
class optnet_channels : no_calls {
 public:
  optnet_channels(std::uint32_t node, optnet_sizes sizes) : node_(node), sizes_(sizes) {}

  /// On the request channel, which the home hears in its own time.
  void request_block(std::uint32_t home, std::uint64_t block, std::uint64_t serial,
                     sim_time listening_from, sim_time ready) {
    frame message = make(optnet_message::read_request, home, block, sizes_.request_bits);
    message.detail = serial;
    message.not_before = listening_from;
    request->send(message, ready);
  }

  /// On the request channel: an acknowledgment or a grant, which only ends the other's wait.
  void answer(optnet_message kind, std::uint32_t node, sim_time ready) {
    frame message = make(kind, node, 0, sizes_.request_bits);
    message.wakes_only = true;
    request->send(message, ready);
  }

  /// On this node's home channel.
  void send_block(const frame& asked, std::uint32_t block_bytes, sim_time ready) {
    frame message = make(optnet_message::block, asked.source, asked.subject,
                         sizes_.block_header_bits + 8 * block_bytes);
    message.detail = asked.detail;
    message.wakes_only = true;
    home->send(message, std::max(ready, asked.not_before));
  }

  /// On this node's coherence channel.
  void broadcast(optnet_message kind, std::uint32_t home_node, std::uint64_t subject,
                 std::uint32_t words, audience also, sim_time ready) {
    frame message = make(kind, home_node, subject, sizes_.update_header_bits + 32 * words);
    message.detail = words;
    message.also = also;
    coherence->send(message, ready);
  }

  initiator_socket<transmit_protocol> request{"request_transmitter", *this};
  initiator_socket<transmit_protocol> coherence{"coherence_transmitter", *this};
  initiator_socket<transmit_protocol> home{"home_transmitter", *this};

 private:
  frame make(optnet_message kind, std::uint32_t to, std::uint64_t subject,
             std::uint32_t bits) const {
    return {.subject = subject,
            .bits = bits,
            .source = node_,
            .destination = to,
            .kind = static_cast<std::uint8_t>(kind)};
  }

  std::uint32_t node_;
  optnet_sizes sizes_;
};

}  // namespace linkwave
