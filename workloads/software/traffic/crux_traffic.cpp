#include "workloads/software/traffic/crux_traffic.hpp"

#include "workloads/software/crux/message_courier.hpp"

namespace linkwave::traffic {

crux_traffic::crux_traffic(const settings& chosen, const site& where, instruments& owner)
    : schedules_(where.processors), upcoming_(where.processors) {
  use_ranks(where.processors);
  load_ = std::make_unique<generator>(chosen, where, owner);
  for (std::uint32_t node = 0; node < ranks(); ++node) {
    upcoming_.set(node, load_->upcoming(node).made_at);
  }
}

void crux_traffic::make_until(sim_time time) {
  while (upcoming_.time() <= time) {
    const std::uint32_t node = upcoming_.index();
    if (const auto made = load_->make(node)) {
      schedules_[node].outgoing.push_back(*made);
      schedules_[made->destination].incoming.push_back(made->made_at);
    }
    upcoming_.set(node, load_->upcoming(node).made_at);
  }
}

void crux_traffic::run(mpi::communicator& self) {
  auto& courier = dynamic_cast<crux::message_courier&>(self.network());
  schedule& own = schedules_[self.rank()];
  courier.take_bare = [this, &own, &courier](const mpi::envelope& message) {
    own.incoming.pop_front();
    load_->measured().delivered(message.source, message.destination, sim_time{message.tag},
                                courier.now());
  };
  // Nothing can wake a node early, so it looks this far ahead, and sleeps no longer.
  const sim_time foresight{std::llround(load_->chosen().mean_gap()) + 1};
  for (;;) {
    const sim_time now = courier.now();
    make_until(now + foresight);
    const sim_time next = std::min(own.next_to_send(), own.next_to_receive());
    if (own.next_to_send() <= now) {
      const source::message first = own.outgoing.front();
      own.outgoing.pop_front();
      self.send(first.destination, first.made_at.count(), load_->chosen().size.value);
    } else if (next <= now) {
      self.network().progress(mpi::any_source);
    } else if (next == never && upcoming_.time() == never) {
      return;
    } else {
      courier.idle_for(std::min(next, upcoming_.time()) - now);
    }
  }
}

}  // namespace linkwave::traffic
