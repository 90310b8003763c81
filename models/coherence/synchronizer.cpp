#include "models/coherence/synchronizer.hpp"

namespace linkwave {
namespace {

message_kind message_for(operation_kind kind) {
  switch (kind) {
    case operation_kind::lock:
      return message_kind::lock_request;
    case operation_kind::unlock:
      return message_kind::unlock;
    case operation_kind::wait:
      return message_kind::semaphore_wait;
    case operation_kind::post:
      return message_kind::semaphore_post;
    default:
      return message_kind::barrier_arrival;
  }
}

}  // namespace

sim_time synchronizer::take_part(operation_kind kind, std::uint64_t number, sim_time now) {
  synchronize(now, turn::processor);
  const auto keeper = static_cast<std::uint32_t>(number % nodes_);
  network_->tell_keeper(message_for(kind), keeper, number, now + setup_);
  if (kind == operation_kind::unlock || kind == operation_kind::post) return now + setup_;
  admitted_.reset();
  admitted_.wait(turn::processor);
  // Writes that were acknowledged may still be queued at this node's own memory.
  return std::max(kernel_time(), memory_.drained_at());
}

void synchronizer::receive(const frame& message, sim_time arrival) {
  if (kind_of(message) == message_kind::admission) return admitted_.announce(arrival);
  if (kind_of(message) == message_kind::barrier_arrival) {
    if (table_.arrive(message.subject, message.source, job_->participants.size())) {
      network_->admit_all(job_->participants, arrival);
    }
  } else if (const auto next = decide(message)) {
    *next == node_ ? admitted_.announce(arrival) : network_->admit(*next, arrival);
  }
}

std::optional<std::uint32_t> synchronizer::decide(const frame& message) {
  const auto sender_if = [&](bool goes_on) {
    return goes_on ? std::optional(message.source) : std::nullopt;
  };
  switch (kind_of(message)) {
    case message_kind::lock_request:
      return sender_if(table_.acquire(message.subject, message.source));
    case message_kind::unlock:
      return table_.release(message.subject);
    case message_kind::semaphore_wait:
      return sender_if(table_.wait(message.subject, message.source));
    default:
      return table_.post(message.subject);
  }
}

std::vector<std::string> synchronizer::waits() const {
  return job_ == nullptr ? std::vector<std::string>{} : table_.waits(job_->participants);
}

}  // namespace linkwave
