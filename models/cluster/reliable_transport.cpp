#include "models/cluster/reliable_transport.hpp"

#include <fmt/core.h>

#include <utility>

namespace linkwave::cluster {
namespace {

constexpr byte_count longest_message = mebibytes(64 * 1024);

}  // namespace

void reliable_transport::config::declare(parameter_list& parameters) {
  parameters.add("header", header, bytes(0), bytes(128), "What a segment takes beyond its data");
  parameters.add("window", window, bytes(1), mebibytes(64),
                 "The most that is unacknowledged, rounded up to whole segments");
  parameters.add("ack_delay", ack_delay, "How long a lone segment's acknowledgment waits for data");
  parameters.add("timeout", timeout, 1us, 60s, "The shortest wait before a retransmission");
  parameters.add("retries", retries, 0, 1000, "Timeouts in a row that it takes before giving up");
}

std::vector<port_spec> reliable_transport::ports() {
  return {target_port<transport_protocol>("host", "The node that it serves"),
          initiator_port<datagram_protocol>("network", "A network's interface")};
}

reliable_transport::reliable_transport(const sc_core::sc_module_name& name, const config& settings,
                                       const site& where)
    : component(name), config_(checked(settings, where)) {
  retransmissions_.about->headline = "retransmissions";
}

void reliable_transport::attach(std::uint32_t address) {
  address_ = address;
  const std::uint64_t room = network->attach(address) - config_.header.value;
  rules_ = {room, divide_up(config_.window.value, room), config_.timeout};
}

void reliable_transport::set_power(bool on) {
  booted_at_ = on ? kernel_time() : never;
  for (const auto& link : connections_) {
    if (!link) continue;
    link->out.abandon();
    link->in = reassembly(booted_at_);
    link->acknowledge_by = never;
  }
  timers_.reset();
  if (!on) network->flush();
}

reliable_transport::connection& reliable_transport::connection_to(std::uint32_t peer) {
  if (peer < connections_.size() && connections_[peer]) [[likely]] {
    return *connections_[peer];
  }
  return connect(peer);
}

[[gnu::cold]] reliable_transport::connection& reliable_transport::connect(std::uint32_t peer) {
  if (peer >= connections_.size()) connections_.resize(peer + 1);
  connections_[peer] =
      std::make_unique<connection>(connection{peer, send_window(rules_), reassembly(booted_at_)});
  return *connections_[peer];
}

void reliable_transport::send(transport_message&& message) {
  if (message.bytes > longest_message.value) {
    throw limit_error(fmt::format("node {} sends a message of {} bytes, and the limit is {}",
                                  address_, message.bytes, to_text(longest_message)));
  }
  connection& link = connection_to(message.destination);
  link.out.queue(std::move(message), kernel_time());
  fill_window(link);
}

void reliable_transport::fill_window(connection& link) {
  while (link.out.can_send()) {
    auto next = std::make_unique<segment>();
    if (!link.out.take(*next, kernel_time())) {
      ++retransmissions_;
    } else if (next->offset + next->length == next->message.bytes) {
      host->departed(next->message);
    }
    emit(link, std::move(next));
  }
  timers_.set(link.out.deadline());
}

void reliable_transport::emit(connection& link, std::unique_ptr<segment> next) {
  next->source = address_;
  next->destination = link.peer;
  next->bytes = static_cast<std::uint32_t>(config_.header.value + next->length);
  next->sent = kernel_time();
  next->echo = kernel_time() + link.stamp_offset;
  next->sender_booted = booted_at_;
  next->expected = link.in.expected();
  link.acknowledge_by = never;
  network->send(std::move(next));
}

void reliable_transport::receive(datagram_ptr&& packet) {
  if (booted_at_ == never) return;
  take(static_cast<segment*>(packet.release()));
  host->interrupt();
}

[[gnu::noinline]] void reliable_transport::take(segment* owned) {
  std::unique_ptr<segment> next(owned);
  connection& link = connection_to(next->source);
  const sim_time now = kernel_time();
  link.heard_at = now;
  if (std::exchange(link.peer_booted, next->sender_booted) != next->sender_booted) {
    link.out.start_over(link.peer_booted);
  }
  link.out.acknowledge(*next, now);
  if (next->has_data) {
    link.stamp_offset = next->sent - now;
    if (next->offset > 0) streamed_at_ = now;
    const bool can_wait = !next->urgent && link.acknowledge_by == never;
    const bool in_order = link.in.take(std::move(next), *host.operator->());
    link.acknowledge_by = can_wait && in_order ? now + config_.ack_delay : now;
  }
  fill_window(link);
  if (link.acknowledge_by == now) emit(link, std::make_unique<segment>());
  timers_.set(link.acknowledge_by);
}

void reliable_transport::serve_timers() {
  for (const auto& link : connections_) {
    if (!link) continue;
    if (link->out.deadline() <= kernel_time() && link->out.time_out() > config_.retries) {
      link->out.abandon();
      host->unreachable(link->peer);
    }
    fill_window(*link);
    if (link->acknowledge_by <= kernel_time()) emit(*link, std::make_unique<segment>());
    timers_.set(link->acknowledge_by);
  }
  host->interrupt();
}

}  // namespace linkwave::cluster
