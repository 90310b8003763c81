// A node's transceivers on a WDM star, and the channel that carries each message on three networks.
// Source: Carrera Erazo (1999), sections 4.1 and 4.2.1.
#pragma once

#include <deque>

#include "models/coherence/messages.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/protocols/optical.hpp"

namespace linkwave {

enum class star_network : std::uint8_t {
  optnet,     ///< requests and answers share a TDMA channel, and each home sends blocks on its own
  lambdanet,  ///< each node sends everything on its own channel
  dmon,       ///< each message is reserved on a TDMA channel; requests and blocks go to the
              ///< destination's own channel, and all else is broadcast
};

class star_channels final : public node_network, no_calls {
 public:
  /// `where` gives the size of the port array `receiver`.
  star_channels(star_network network, std::uint32_t node, message_sizes sizes, frame_sink& sink,
                const site& where);
  static void add_ports(std::vector<port_spec>& ports);
  /// At the end of elaboration. `owner` is the module that a wrong wiring is blamed on.
  void open(const std::string& owner);

  void send_short(frame message, sim_time ready) override;
  void send_long(frame message, sim_time ready) override;
  sim_time listen_to(std::uint32_t node, sim_time now) override;
  void stop_listening() override;
  void tell_keeper(message_kind kind, std::uint32_t keeper, std::uint64_t number,
                   sim_time ready) override;
  void admit(std::uint32_t node, sim_time ready) override;
  void admit_all(const std::vector<std::uint32_t>& nodes, sim_time ready) override;

  /// For a processor's thread, whose order at one instant matters only to the star's deliveries.
  /// The usual turn would cost a delta cycle whenever any other thread is due.
  void await_deliveries() const {
    if (*next_delivery_ == kernel_time()) await_turn(turn::processor);
  }
  void catch_up(sim_time local) const {
    synchronize(local, turn::any);
    await_deliveries();
  }

  /// From a thread: a short frame that asks for a block.
  void send_request(frame message, sim_time ready);
  /// A frame that only ends the other's wait. `number` names what it answers.
  void answer(message_kind kind, std::uint32_t node, std::uint32_t number, sim_time ready);
  void broadcast(const frame& message, sim_time ready) {
    broadcaster()->send(message, reserve(ready));
  }

  /// Broadcasts about a block reach the stations that subscribe to it.
  void subscribe(std::uint64_t block) { station_->subscribe(block); }
  void unsubscribe(std::uint64_t block) { station_->unsubscribe(block); }

  initiator_socket<transmit_protocol> request{"request_transmitter", *this};
  initiator_socket<transmit_protocol> coherence{"coherence_transmitter", *this};
  initiator_socket<transmit_protocol> home{"home_transmitter", *this};
  initiator_socket<receive_protocol> home_receiver;
  std::deque<initiator_socket<receive_protocol>> receivers;

 private:
  initiator_socket<transmit_protocol>& requester() {
    return network_ == star_network::optnet ? request : home;
  }
  initiator_socket<transmit_protocol>& broadcaster() {
    return network_ == star_network::lambdanet ? home : coherence;
  }
  /// Returns when the message itself may go.
  sim_time reserve(sim_time ready) {
    return network_ == star_network::dmon ? send_reservation(ready) : ready;
  }
  sim_time send_reservation(sim_time ready);

  star_network network_;
  std::uint32_t node_;
  message_sizes sizes_;
  listener* station_ = nullptr;  // any of its receivers
  const sim_time* next_delivery_ = nullptr;
  queued_lock tunable_;
};

}  // namespace linkwave
