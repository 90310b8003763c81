#include "models/coherence/star_synchronizer.hpp"

namespace linkwave {

sim_time star_synchronizer::post(star_message kind, std::uint64_t number, sim_time now) {
  synchronize(now, turn::processor);
  const auto keeper = static_cast<std::uint32_t>(number % nodes_);
  channels_.broadcast(kind, keeper, number, 0, audience::none, now + setup_);
  return now + setup_;
}

sim_time star_synchronizer::acquire(star_message kind, std::uint64_t number, sim_time now) {
  post(kind, number, now);
  admitted_.reset();
  admitted_.wait(turn::processor);
  // Updates that were acknowledged may still be queued at this node's own memory.
  return std::max(kernel_time(), memory_.drained_at());
}

void star_synchronizer::receive(const frame& message, sim_time arrival) {
  switch (static_cast<star_message>(message.kind)) {
    case star_message::lock_request:
      if (table_.acquire(message.subject, message.source)) grant(message.source, arrival);
      return;
    case star_message::unlock:
      if (const auto next = table_.release(message.subject)) grant(*next, arrival);
      return;
    case star_message::barrier_arrival:
      if (table_.arrive(message.subject, message.source, job_->participants.size())) {
        channels_.broadcast(star_message::barrier_release, node_, message.subject, 0,
                            audience::everyone, arrival);
      }
      return;
    default:
      return admitted_.announce(arrival);
  }
}

void star_synchronizer::grant(std::uint32_t node, sim_time now) {
  if (node == node_) return admitted_.announce(now);
  channels_.answer(star_message::lock_grant, node, now);
}

std::vector<std::string> star_synchronizer::waits() const {
  return job_ == nullptr ? std::vector<std::string>{} : table_.waits(job_->participants);
}

}  // namespace linkwave
