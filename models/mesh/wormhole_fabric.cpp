#include "models/mesh/wormhole_fabric.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

namespace linkwave {
namespace {

/// The links of one router: from its node, to its node, and to its four neighbors.
enum class link_kind : std::uint8_t { injection, ejection, east, west, south, north };
constexpr std::uint32_t links_per_router = 6;

std::uint32_t link_number(std::uint32_t router, link_kind kind) {
  return router * links_per_router + static_cast<std::uint32_t>(kind);
}

}  // namespace

wormhole_fabric::wormhole_fabric(std::uint32_t columns, std::uint32_t rows, sim_time routing,
                                 sim_time buffer)
    : columns_(columns),
      routing_(routing),
      buffer_(buffer),
      links_(std::size_t{columns} * rows * links_per_router) {
  for (std::uint32_t router = 0; router < columns * rows; ++router) {
    places_.push_back({static_cast<int>(router % columns), static_cast<int>(router / columns)});
  }
}

std::uint32_t wormhole_fabric::hops(std::uint32_t from, std::uint32_t to) const {
  return std::abs(places_[to].column - places_[from].column) +
         std::abs(places_[to].row - places_[from].row);
}

wormhole_fabric::ticket wormhole_fabric::inject(std::uint32_t from, std::uint32_t to,
                                                sim_time duration, sim_time ready) {
  const ticket made = worms_.take();
  worm& packet = worms_[made];
  route(packet, from, to);
  packet.released = packet.taken = 0;
  packet.duration = duration;
  packet.head_at = ready;
  packet.order = std::uint64_t{from} << 48U | injected_++;
  others_.push({ready, packet.order, made});
  return made;
}

void wormhole_fabric::route(worm& packet, std::uint32_t from, std::uint32_t to) const {
  packet.length = hops(from, to) + 2;
  if (packet.path.size() < packet.length) packet.path.resize(packet.length);
  const int across = places_[to].column - places_[from].column;
  const bool goes_south = places_[to].row > places_[from].row;
  const link_kind along_row = across > 0 ? link_kind::east : link_kind::west;
  const link_kind along_column = goes_south ? link_kind::south : link_kind::north;
  const std::uint32_t row_stride = across > 0 ? 1U : -1U;
  const std::uint32_t column_stride = goes_south ? columns_ : -columns_;
  packet.path.front().link = link_number(from, link_kind::injection);
  for (std::uint32_t at = 1, router = from; at < packet.length - 1; ++at) {
    const bool in_row = std::cmp_less_equal(at, std::abs(across));
    packet.path[at].link = link_number(router, in_row ? along_row : along_column);
    router += in_row ? row_stride : column_stride;
  }
  packet.path[packet.length - 1].link = link_number(to, link_kind::ejection);
}

[[gnu::flatten]] void wormhole_fabric::advance(sim_time now) {
  for (ticket packet = next_head(now); packet != none; packet = next_head(now)) {
    ask(packet);
    while (!granted_.empty()) {
      const ticket next = granted_.back();
      granted_.pop_back();
      take(next);
    }
  }
}

wormhole_fabric::ticket wormhole_fabric::next_head(sim_time now) {
  const bool flows = !flowing_.empty() && (others_.empty() || others_.top() > flowing_.front());
  if (!flows && others_.empty()) return none;
  const head_event first = flows ? flowing_.front() : others_.top();
  if (first.time > now) return none;
  flows ? void(flowing_.pop_front()) : others_.pop();
  return first.packet;
}

void wormhole_fabric::schedule(const head_event& next, bool was_delayed) {
  const bool is_in_order = flowing_.empty() || next > flowing_.back();
  if (!is_in_order || was_delayed) return others_.push(next);
  flowing_.push_back() = next;
}

void wormhole_fabric::ask(ticket packet) {
  link_state& link = links_[worms_[packet].path[worms_[packet].taken].link];
  if (link.free_at != never) return take(packet);
  worms_[packet].next_waiter = none;
  (link.first_waiter == none ? link.first_waiter : worms_[link.last_waiter].next_waiter) = packet;
  link.last_waiter = packet;
}

/// The packet is first in line for a link whose release is known.
void wormhole_fabric::take(ticket packet) {
  worm& mine = worms_[packet];
  step* const head = &mine.path[mine.taken];
  step* const oldest = &mine.path[mine.released];
  const sim_time start = std::max(mine.head_at, std::exchange(links_[head->link].free_at, never));
  // The tail leaves a buffer once the rest of the body fits the buffers after it.
  sim_time tail = head->free_at = start + mine.duration;
  for (step* held = head; held != oldest; tail -= buffer_) {
    --held;
    held->free_at = std::max(held->free_at, tail);
  }
  if (++mine.taken == mine.length) {
    mine.head_at = head->free_at;
    for (const step& held : std::span(oldest, head + 1)) release(held);
    return;
  }
  if (buffer_ * (head - oldest) >= mine.duration) release(mine.path[mine.released++]);
  const bool was_delayed = std::exchange(mine.head_at, start + routing_) != start;
  schedule({mine.head_at, mine.order, packet}, was_delayed);
}

void wormhole_fabric::release(const step& done) {
  link_state& link = links_[done.link];
  link.free_at = done.free_at;
  if (link.first_waiter == none) return;
  granted_.push_back(std::exchange(link.first_waiter, worms_[link.first_waiter].next_waiter));
}

sim_time wormhole_fabric::earliest_delivery(ticket packet, sim_time now) const {
  const worm& mine = worms_[packet];
  if (mine.taken == mine.length) return mine.head_at;
  return std::max(now, mine.head_at) + routing_ * (mine.length - mine.taken - 1) + mine.duration;
}

}  // namespace linkwave
