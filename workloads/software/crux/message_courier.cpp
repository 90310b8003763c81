#include "workloads/software/crux/message_courier.hpp"

#include "workloads/software/crux/link_primitives.hpp"

namespace linkwave::crux {

message_courier::message_courier(connection_agent& agent, std::uint32_t rank,
                                 const mpi::settings& choices, mpi::traffic& sent,
                                 byte_count envelope, directory others)
    : agent_(agent),
      communicator_(*this, rank, choices, sent),
      envelope_(envelope),
      others_(std::move(others)) {
  agent.on_call = [this](std::uint16_t caller) { exchange(caller); };
}

[[gnu::flatten]] void message_courier::progress(std::uint32_t expected) {
  agent_.enter_kernel();
  exchange(get_connected(expected));
  agent_.Disconnect();
  agent_.leave_kernel();
}

void message_courier::idle_for(sim_time duration) {
  agent_.cpu().rest();
  agent_.cpu().spend(duration);
  agent_.leave_kernel();
  agent_.cpu().spend({});  // only user code lets the kernel catch up
}

std::uint16_t message_courier::get_connected(std::uint32_t expected) {
  const auto favored = expected == mpi::any_source ? no_node : static_cast<std::uint16_t>(expected);
  if (outbox_.empty()) {
    return agent_.protocol().is_forced() ? agent_.await_call()
                                         : agent_.Connect({service::listen, favored}).peer;
  }
  auto first = std::ranges::find(outbox_, favored, &mpi::envelope::destination);
  if (first == outbox_.end()) first = outbox_.begin();
  return agent_.Connect({service::call, static_cast<std::uint16_t>(first->destination)}).peer;
}

void message_courier::hand_over(message_courier& to) {
  settled_ = true;
  leaving_.clear();
  std::erase_if(outbox_, [&](const mpi::envelope& message) {
    if (message.destination != to.communicator_.rank()) return false;
    leaving_.push_back(message);
    return true;
  });
  to.coming_ = leaving_;
}

std::uint64_t message_courier::length_of(const std::vector<mpi::envelope>& messages) const {
  std::uint64_t length = 0;
  for (const mpi::envelope& each : messages) {
    if (__builtin_add_overflow(length + envelope_.value, each.bytes, &length)) run_too_long();
  }
  return length;
}

void message_courier::exchange(std::uint16_t peer) {
  if (!settled_) {
    message_courier& other = others_(peer);
    hand_over(other);
    other.hand_over(*this);
  }
  settled_ = false;
  const bool sends_first = communicator_.rank() < peer;
  if (sends_first) CB_Send(agent_.cpu(), nullptr, length_of(leaving_));
  CB_Recv(agent_.cpu(), nullptr, length_of(coming_));
  if (take_bare) std::ranges::for_each(std::exchange(coming_, {}), std::ref(take_bare));
  if (!sends_first) CB_Send(agent_.cpu(), nullptr, length_of(leaving_));
  for (const mpi::envelope& message : leaving_) communicator_.departed(message);
  for (const mpi::envelope& message : coming_) communicator_.arrived(message);
}

}  // namespace linkwave::crux
