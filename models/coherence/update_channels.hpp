// The update protocol's messages: their sizes, and the channel that carries each on three networks.
// Source: Carrera Erazo (1999), sections 4.1 and 4.2.2. Its tables give cycles, not bits. The sizes
// here are the assumptions from which those cycles follow at both 5 and 10 Gb/s.
#pragma once

#include "models/kernel/scheduling.hpp"
#include "models/protocols/optical.hpp"

namespace linkwave {

enum class star_message : std::uint8_t {
  read_request,
  block,
  update,
  acknowledge,
  lock_request,
  lock_grant,
  unlock,
  barrier_arrival,
  barrier_release,
  reservation,
};

enum class star_network : std::uint8_t {
  optnet,     ///< requests and answers share a TDMA channel, and each home sends blocks on its own
  lambdanet,  ///< each node sends everything on its own channel
  dmon,       ///< each message is reserved on a TDMA channel; requests and blocks go to the
              ///< destination's own channel, and all else is broadcast
};

struct message_sizes {
  std::uint32_t request_bits = 48;
  std::uint32_t answer_bits = 48;
  std::uint32_t block_header_bits = 32;
  std::uint32_t update_header_bits = 96;
};

/// A node's transmitters.
class update_channels : no_calls {
 public:
  update_channels(star_network network, std::uint32_t node, message_sizes sizes)
      : network_(network), node_(node), sizes_(sizes) {}

  /// From a thread.
  void request_block(std::uint32_t home_node, std::uint64_t block, std::uint64_t serial,
                     sim_time listening_from, sim_time ready) {
    frame message = make(star_message::read_request, home_node, block, sizes_.request_bits);
    message.detail = serial;
    message.not_before = listening_from;
    message.addressed_at = reserve(ready);
    // Nodes that miss at one instant then ask for the home channel in the order of their slots.
    synchronize(message.addressed_at, turn::processor);
    (network_ == star_network::optnet ? request : home)->send(message, message.addressed_at);
  }

  /// An acknowledgment or a grant, which only ends the other's wait.
  void answer(star_message kind, std::uint32_t node, sim_time ready) {
    frame message = make(kind, node, 0, sizes_.answer_bits);
    message.wakes_only = true;
    (network_ == star_network::optnet ? request : broadcaster())->send(message, reserve(ready));
  }

  /// A tunable transmitter can turn to the requester while memory is being read.
  void send_block(const frame& asked, std::uint32_t block_bytes, sim_time ready) {
    frame message = make(star_message::block, asked.source, asked.subject,
                         sizes_.block_header_bits + 8 * block_bytes);
    message.detail = asked.detail;
    message.wakes_only = true;
    message.addressed_at = kernel_time();
    home->send(message, reserve(std::max(ready, asked.not_before)));
  }

  void broadcast(star_message kind, std::uint32_t home_node, std::uint64_t subject,
                 std::uint32_t words, audience also, sim_time ready) {
    frame message = make(kind, home_node, subject, sizes_.update_header_bits + 32 * words);
    message.detail = words;
    message.also = also;
    broadcaster()->send(message, reserve(ready));
  }

  initiator_socket<transmit_protocol> request{"request_transmitter", *this};
  initiator_socket<transmit_protocol> coherence{"coherence_transmitter", *this};
  initiator_socket<transmit_protocol> home{"home_transmitter", *this};

 private:
  initiator_socket<transmit_protocol>& broadcaster() {
    return network_ == star_network::lambdanet ? home : coherence;
  }

  /// Returns when the message itself may go. Every node hears a reservation, and none acts on it.
  sim_time reserve(sim_time ready) {
    if (network_ != star_network::dmon) return ready;
    frame message = make(star_message::reservation, no_station, 0, sizes_.answer_bits);
    message.wakes_only = true;
    const sim_time end = request->send(message, ready);
    if (end == never) throw module_error(request.name(), "reservations need fixed TDMA slots");
    return end;
  }

  frame make(star_message kind, std::uint32_t to, std::uint64_t subject, std::uint32_t bits) const {
    return {.subject = subject,
            .bits = bits,
            .source = node_,
            .destination = to,
            .kind = static_cast<std::uint8_t>(kind)};
  }

  star_network network_;
  std::uint32_t node_;
  message_sizes sizes_;
};

}  // namespace linkwave
