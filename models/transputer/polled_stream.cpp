#include "models/transputer/polled_stream.hpp"

namespace linkwave {

sim_time polled_stream::await_status(sim_time now) const {
  synchronize(now += times_.status_time, turn::processor);
  return now;
}

sim_time polled_stream::read(std::uint32_t& value, sim_time now) {
  synchronize(now += times_.read_time, turn::processor);
  if (present_at_ <= now) {
    last_read_ = input_;
    stream_->receive({nullptr, 1, now});
  }
  value = last_read_;
  return now;
}

sim_time polled_stream::write(std::uint32_t value, sim_time now) {
  synchronize(now += times_.write_time, turn::processor);
  if (ready_at_ > now) return now;
  ready_at_ = never;
  on_change();
  output_ = static_cast<std::uint8_t>(value);
  stream_->send({&output_, 1, now + times_.padding});
  return now;
}

// A loop's timing depends only on when each side is ready, so it needs no synchronization. The flag
// is seen by a status read that starts as it rises.
sim_time polled_stream::read_block(const polled_block& block, polling_cost cost, sim_time now) {
  if (block.length == 0) return now;
  received_at_ = never;
  stream_->receive({block.into, block.length, now,
                    cost.status + times_.status_time + cost.data + times_.read_time});
  return await(received_at_) + times_.settling;
}

sim_time polled_stream::write_block(const polled_block& block, polling_cost cost, sim_time now) {
  if (block.length == 0) return now;
  const sim_time pace =
      cost.status + times_.status_time + cost.data + times_.write_time + times_.padding;
  now = std::max(now, await(ready_at_));
  ready_at_ = never;
  stream_->send({block.from, block.length, now + pace, pace});
  return await(ready_at_);
}

sim_time polled_stream::await(const sim_time& time) {
  for (awaited_ = true; time == never;) sc_core::wait(known_);
  awaited_ = false;
  return time;
}

void polled_stream::sent(sim_time time) {
  ready_at_ = time;
  if (awaited_) known_.notify();
  on_change();
}

void polled_stream::byte_waiting(std::uint8_t byte, sim_time time) {
  input_ = byte;
  present_at_ = time;
  on_change();
}

void polled_stream::received(sim_time time) {
  received_at_ = time;
  if (awaited_) known_.notify();
  if (std::exchange(present_at_, never) != never) on_change();
}

}  // namespace linkwave
