// A two-dimensional mesh with wormhole switching, routed first along rows and then along columns.
// A packet's head takes each link in order of arrival, and the link stays taken until the tail has
// left the buffer behind it, so a blocked packet holds the links that its body lies in. Flits are
// arithmetic. Left out: virtual channels, and the delay of flow-control signals.
#pragma once

#include <queue>
#include <vector>

#include "models/parts/earliest_of.hpp"
#include "models/parts/ring_queue.hpp"
#include "models/parts/ticket_pool.hpp"

namespace linkwave {

class wormhole_fabric {
 public:
  /// Names a packet from `inject` to `remove`.
  using ticket = std::uint32_t;

  /// A head spends `routing` in each router. `buffer` is the time to fill the buffer behind a link.
  wormhole_fabric(std::uint32_t columns, std::uint32_t rows, sim_time routing, sim_time buffer);

  std::uint32_t hops(std::uint32_t from, std::uint32_t to) const;
  /// From `ready` until the tail is out, in an empty mesh.
  sim_time free_latency(std::uint32_t hops, sim_time duration) const {
    return routing_ * (hops + 1) + duration;
  }

  /// `ready` is not before the last `advance`, and `duration` is the time to cross one link.
  ticket inject(std::uint32_t from, std::uint32_t to, sim_time duration, sim_time ready);
  /// Moves every head that reaches a link by this time. Of two that reach it together, the one
  /// from the lower node goes first.
  void advance(sim_time now);
  /// After `advance`: when the tail comes out. If that is not settled, a time after `now` before
  /// which it cannot.
  sim_time earliest_delivery(ticket packet, sim_time now) const;
  void remove(ticket packet) { worms_.give_back(packet); }

 private:
  static constexpr ticket none = 0xffffffff;

  struct place {
    int column, row;
  };

  struct step {
    std::uint32_t link;
    sim_time free_at;  // as far as is known
  };

  /// It holds the links of its path from `released` up to `taken`.
  struct worm {
    std::vector<step> path;
    std::uint32_t released;
    std::uint32_t taken;
    std::uint32_t length;
    ticket next_waiter;
    sim_time duration;
    sim_time head_at;  // when it asks for the next link; with no links left, when the tail is out
    std::uint64_t order;
  };

  struct link_state {
    sim_time free_at{};  // `never` while its holder's tail has no known time
    ticket first_waiter = none;
    ticket last_waiter = none;
  };

  struct head_event {
    sim_time time;
    std::uint64_t order;
    ticket packet;

    bool operator>(const head_event& other) const {
      return in_order(time, order) > in_order(other.time, other.order);
    }
  };

  ticket next_head(sim_time now);
  void schedule(const head_event& next, bool was_delayed);
  void ask(ticket packet);
  void take(ticket packet);
  void release(const step& done);
  void route(worm& packet, std::uint32_t from, std::uint32_t to) const;

  std::uint32_t columns_;
  sim_time routing_;
  sim_time buffer_;
  std::vector<link_state> links_;
  std::vector<place> places_;  // by router
  ticket_pool<worm> worms_;
  std::vector<ticket> granted_;
  // A head that finds its link free reaches the next one a fixed time later, so these stay in
  // order.
  ring_queue<head_event> flowing_;
  std::priority_queue<head_event, std::vector<head_event>, std::greater<>> others_;
  std::uint64_t injected_ = 0;
};

}  // namespace linkwave
