#include "workloads/software/active/circulation.hpp"

#include <algorithm>

namespace linkwave::active {

bool circulation::take(node& here, const packet& message) {
  here.send({here.self(), message.source, memory_header_bytes, memory_acknowledgment,
             message.subject, message.words});
  slot& mine = slots_.at(message.subject);
  if (message.words[0] <= mine.last_hop) return false;
  mine.last_hop = message.words[0];
  return true;
}

// If the last lap's acknowledgment is still missing, the packet's return stands for it.
void circulation::pass_on(node& here, packet message, address next) {
  message.source = here.self();
  message.destination = next;
  ++message.words[0];
  slot& mine = slots_.at(message.subject);
  mine.unacknowledged = message;
  mine.retry_at = here.now() + timeout_;
  here.send(std::move(message));
  find_next_alarm();
}

void circulation::take_acknowledgment(const packet& message) {
  slot& mine = slots_.at(message.subject);
  if (message.words[0] != mine.unacknowledged.words[0]) return;
  mine.retry_at = never;
  find_next_alarm();
}

void circulation::send_again(node& here) {
  for (slot& each : slots_) {
    if (each.retry_at > here.now()) continue;
    here.send(each.unacknowledged);
    each.retry_at = here.now() + timeout_;
  }
  find_next_alarm();
}

void circulation::find_next_alarm() {
  next_alarm_ = std::ranges::min_element(slots_, {}, &slot::retry_at)->retry_at;
}

}  // namespace linkwave::active
