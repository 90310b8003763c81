// Send and Receive, over connections. Under the mutual policy both sides ask for one, and only the
// message crosses it. Under the forced policy a receiver may be doing anything when it is called,
// so a message starts with its length, and the kernel keeps it until it is received. Source: Alves
// da Silva (1996), sections 5.2.3 and 6.1.
#pragma once

#include <deque>

#include "workloads/software/crux/connection_agent.hpp"

namespace linkwave::crux {

class mailbox {
 public:
  using directory = std::function<const mailbox&(std::uint32_t node)>;

  /// `others` serves only to report lengths that differ, which the hardware could not tell.
  mailbox(connection_agent& agent, directory others);

  void send(std::uint16_t to, std::span<const std::byte> message);
  /// From any node if `from` is `no_node`. Returns the sender. Throws value_error.
  std::uint16_t receive(std::uint16_t from, std::span<std::byte> message);
  /// For the loader, whose request the control node has made for it.
  std::uint16_t receive_unasked(std::span<std::byte> message);

  std::vector<std::string> unreceived() const;

 private:
  struct kept_message {
    std::uint16_t sender;
    std::vector<std::byte> bytes;
  };

  void keep(std::uint16_t sender);
  std::uint16_t collect(std::uint16_t from, std::span<std::byte> message);
  std::uint16_t take(std::uint16_t sender, std::span<std::byte> message);

  connection_agent& agent_;
  directory others_;
  std::optional<std::size_t> offered_;
  std::deque<kept_message> kept_;
  std::uint64_t kept_bytes_ = 0;
};

}  // namespace linkwave::crux
