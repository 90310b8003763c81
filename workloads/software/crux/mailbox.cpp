#include "workloads/software/crux/mailbox.hpp"

#include <fmt/core.h>

#include "workloads/software/crux/link_primitives.hpp"

namespace linkwave::crux {
namespace {

constexpr std::uint32_t length_bytes = 4;

void require_equal(std::uint16_t sender, std::size_t sent, std::size_t expected) {
  if (sent == expected) return;
  throw value_error(
      fmt::format("it receives {} bytes, and node {} sends {}", expected, sender, sent));
}

}  // namespace

mailbox::mailbox(connection_agent& agent, directory others)
    : agent_(agent), others_(std::move(others)) {
  agent.on_call = [this](std::uint16_t caller) { keep(caller); };
}

void mailbox::send(std::uint16_t to, std::span<const std::byte> message) {
  offered_ = message.size();
  for (auto made = agent_.Connect({service::connect, to}); made.was_called;
       made = agent_.Connect({service::connect, to})) {
    keep(made.peer);
    agent_.Disconnect();
  }
  if (agent_.protocol().is_forced()) {
    send_number(agent_.cpu(), static_cast<std::uint32_t>(message.size()), length_bytes);
  }
  CB_Send(agent_.cpu(), message.data(), message.size());
  agent_.Disconnect();
  offered_.reset();
}

std::uint16_t mailbox::receive(std::uint16_t from, std::span<std::byte> message) {
  if (agent_.protocol().is_forced()) return collect(from, message);
  const service kind = from == no_node ? service::listen : service::accept;
  return take(agent_.Connect({kind, from}).peer, message);
}

std::uint16_t mailbox::receive_unasked(std::span<std::byte> message) {
  const std::uint16_t sender = agent_.await_call();
  if (!agent_.protocol().is_forced()) return take(sender, message);
  keep(sender);
  agent_.Disconnect();
  return collect(sender, message);
}

std::uint16_t mailbox::take(std::uint16_t sender, std::span<std::byte> message) {
  require_equal(sender, others_(sender).offered_.value_or(message.size()), message.size());
  CB_Recv(agent_.cpu(), message.data(), message.size());
  agent_.Disconnect();
  return sender;
}

void mailbox::keep(std::uint16_t sender) {
  std::vector<std::byte> bytes(receive_number(agent_.cpu(), length_bytes));
  kept_bytes_ += bytes.size();
  if (kept_bytes_ > agent_.cpu().ram().value) {
    throw limit_error(
        fmt::format("a message from node {} fills the {} of its receiver's RAM with "
                    "messages that have not been received",
                    sender, to_text(agent_.cpu().ram())));
  }
  CB_Recv(agent_.cpu(), bytes.data(), bytes.size());
  kept_.push_back({sender, std::move(bytes)});
}

std::uint16_t mailbox::collect(std::uint16_t from, std::span<std::byte> message) {
  const auto is_wanted = [&](const kept_message& each) {
    return from == no_node || each.sender == from;
  };
  auto found = std::ranges::find_if(kept_, is_wanted);
  while (found == kept_.end() || !is_wanted(*found)) {
    keep(agent_.await_call());
    agent_.Disconnect();
    found = kept_.end() - 1;
  }
  const std::uint16_t sender = found->sender;
  require_equal(sender, found->bytes.size(), message.size());
  std::ranges::copy(found->bytes, message.begin());
  kept_bytes_ -= message.size();
  kept_.erase(found);
  return sender;
}

std::vector<std::string> mailbox::unreceived() const {
  if (kept_.empty()) return {};
  return {fmt::format("has not received {} messages; the first is from node {}", kept_.size(),
                      kept_.front().sender)};
}

}  // namespace linkwave::crux
