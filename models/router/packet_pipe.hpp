// Packets that come out in order, each at its own time, for one kernel event a packet.
#pragma once

#include "models/kernel/component.hpp"
#include "models/parts/ring_queue.hpp"
#include "models/protocols/active_node.hpp"

namespace linkwave::active {

class packet_pipe {
 public:
  /// `take(packet&&)` runs in a method of `owner`.
  template <class Take>
  packet_pipe(component& owner, const std::string& name, Take take) {
    owner.spawn_method(name.c_str(), due_, [this, take] {
      packet first = queue_.pop_front().message;
      if (!queue_.empty()) due_.notify(ahead_of_kernel(queue_.front().time));
      take(std::move(first));
    });
  }

  void push(packet&& message, sim_time time) {
    if (time > longest_run) run_too_long();
    if (queue_.empty()) due_.notify(ahead_of_kernel(time));
    queue_.push_back() = {std::move(message), time};
  }

 private:
  struct timed_packet {
    packet message;
    sim_time time;
  };

  ring_queue<timed_packet> queue_;
  sc_core::sc_event due_;
};

}  // namespace linkwave::active
