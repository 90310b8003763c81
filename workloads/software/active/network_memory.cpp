#include "workloads/software/active/network_memory.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linkwave::active {

network_memory::network_memory(const config& settings, memory_contents& contents,
                               std::span<node* const> ring, node& owner)
    : config_(settings),
      contents_(contents),
      owner_(owner.self()),
      returned_(config_.packets),
      hops_made_(config_.packets),
      laps_(owner.statistics_owner(), "laps", "laps", "Laps of all the memory's packets"),
      lap_rate_(owner.statistics_owner(), "laps_per_second", "laps/s",
                "Laps of one packet a second", [this](const time_window& window) {
                  return reading{
                      .numerator = static_cast<double>(laps_.value()) / config_.packets,
                      .denominator = std::chrono::duration<double>(window.length()).count()};
                }) {
  lap_rate_.about->headline = lap_rate_.about->name;
  for (std::size_t place = 0; place < ring.size(); ++place) {
    ring_.push_back(ring[place]->self());
    ring[place]->install(members_.emplace_back(*this, ring[(place + 1) % ring.size()]->self()));
  }
}

void network_memory::start(node& here) {
  for (std::uint32_t number = 0; number < config_.packets; ++number) {
    ends_.pass_on(here,
                  {.bytes = memory_header_bytes + contents_.data_bytes(number),
                   .label = memory_packet,
                   .subject = number,
                   .body = std::make_shared<std::any>(contents_.initial_data(number))},
                  ring_[number * ring_.size() / config_.packets]);
  }
}

void network_memory::end(node& here) {
  here.send({here.self(), ring_.front(), memory_header_bytes, memory_end});
  repeat_end_at_ = here.now() + config_.timeout;
}

bool network_memory::receive(node& here, const packet& message) {
  if (message.label == memory_acknowledgment) ends_.take_acknowledgment(message);
  if (message.label == memory_packet && ends_.take(here, message)) {
    returned_.at(message.subject) = message.body;
    if (!std::ranges::contains(returned_, nullptr)) repeat_end_at_ = never;
  }
  return message.label >= memory_packet;
}

void network_memory::wake(node& here) {
  ends_.send_again(here);
  if (repeat_end_at_ <= here.now()) end(here);
}

/// It sees all routers at once, as no part of the network does, so it can tell a second copy.
void network_memory::count_hop(const packet& token, address router) {
  if (token.words[0] != ++hops_made_[token.subject]) {
    throw std::runtime_error(
        fmt::format("packet {} of the network memory has a second copy, at hop {}", token.subject,
                    token.words[0]));
  }
  if (router == ring_.front()) ++laps_;
}

void network_memory::member::receive(node& here, const packet& message) {
  switch (message.label) {
    case memory_packet:
      if (hops_.take(here, message)) forward(here, message);
      return;
    case memory_acknowledgment:
      return hops_.take_acknowledgment(message);
    case memory_end:
      next_ = memory_.owner_;
      return;
    default:
      return hold(here, message);
  }
}

void network_memory::member::hold(node& here, const packet& request) {
  here.spend(memory_.contents_.handling_time(request));
  waiting_requests& waiting = waiting_.at(memory_.contents_.packet_for(request));
  if (waiting.names.insert(request.words[0] << 16U | request.source).second) {
    waiting.in_order.push_back(request);
  }
}

void network_memory::member::forward(node& here, packet token) {
  memory_.count_hop(token, here.self());
  here.spend(memory_.config_.forward_time);
  std::vector<packet>& requests = waiting_[token.subject].in_order;
  if (!requests.empty()) {
    // The last router keeps what it sent until that is acknowledged.
    const auto data = std::make_shared<std::any>(*token.body);
    for (const packet& request : requests) {
      here.spend(memory_.config_.reply_time);
      here.send(memory_.contents_.serve(request, *data, here.self()));
    }
    requests.clear();
    waiting_[token.subject].names.clear();
    token.body = data;
  }
  hops_.pass_on(here, std::move(token), next_);
}

}  // namespace linkwave::active
