// The messages of the coherence protocols, and what a network must do with them.
// Source: Carrera Erazo (1999), sections 4.1 and 4.2. Its tables give cycles, not bits. The sizes
// here are the assumptions from which those cycles follow at both 5 and 10 Gb/s.
#pragma once

#include <vector>

#include "models/protocols/frame.hpp"

namespace linkwave {

enum class message_kind : std::uint8_t {
  read_request,
  block,
  acknowledge,
  reservation,
  // Updates, and OPTNET's further reads.
  update,
  read_and_buffer,
  block_buffered,
  transfer_block,
  // Invalidations.
  own_request,
  upgrade_request,  ///< to own a block that the requester has a copy of
  own_reply,
  invalidation,
  write_back,
  read_forward,
  own_forward,
  read_returned,
  own_returned,
  sharing_write_back,
  ownership_transfer,
  // Synchronization.
  lock_request,
  unlock,
  semaphore_wait,
  semaphore_post,
  barrier_arrival,
  admission,
};

inline message_kind kind_of(const frame& message) { return message_kind{message.kind}; }

struct message_sizes {
  std::uint32_t request_bits = 48;
  std::uint32_t answer_bits = 48;
  std::uint32_t block_header_bits = 32;
  std::uint32_t update_header_bits = 96;
};

inline frame make_frame(message_kind kind, std::uint32_t source, std::uint32_t destination,
                        std::uint64_t subject, std::uint32_t bits) {
  return {.subject = subject,
          .bits = bits,
          .source = source,
          .destination = destination,
          .requester = source,
          .kind = std::to_underlying(kind)};
}

/// A node's way into its network.
class node_network {
 public:
  virtual ~node_network() = default;

  /// To one node, the way of a read request and the way of a block.
  virtual void send_short(frame message, sim_time ready) = 0;
  virtual void send_long(frame message, sim_time ready) = 0;
  /// From a thread: takes the tunable receiver, if there is one, until `stop_listening`. Returns
  /// when a long frame from that node may start.
  virtual sim_time listen_to(std::uint32_t /*node*/, sim_time now) { return now; }
  virtual void stop_listening() {}

  /// To the node that keeps a lock, semaphore or barrier.
  virtual void tell_keeper(message_kind kind, std::uint32_t keeper, std::uint64_t number,
                           sim_time ready) = 0;
  /// From the keeper, to the nodes that may go on.
  virtual void admit(std::uint32_t node, sim_time ready) = 0;
  virtual void admit_all(const std::vector<std::uint32_t>& nodes, sim_time ready) = 0;
};

}  // namespace linkwave
