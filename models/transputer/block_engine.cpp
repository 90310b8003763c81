#include "models/transputer/block_engine.hpp"

namespace linkwave {

block_engine::block_engine(link_port& port, stream_host& host, const link_timing& timing)
    : byte_stream(host), port_(port), timing_(timing) {
  port.attach(*this);
}

// From here on, `out_.start` is when the next packet goes on the line.
[[gnu::flatten]] void block_engine::send(const outgoing_burst& bytes) {
  out_.assign(bytes);
  out_.start = std::max(out_.start + timing_.offer_to_packet, line_free_at_);
  const auto [receiver, flight] = port_.follow();
  // As on the wire, a byte that goes nowhere is never acknowledged.
  if (receiver == nullptr) return;
  receiver->sender_ = this;
  receiver->flight_ = flight;
  receiver->meet();
}

void block_engine::receive(const incoming_burst& bytes) {
  in_.assign(bytes);
  meet();
}

sim_time block_engine::arrival() const {
  return sender_->out_.start + timing_.packet + flight_ + timing_.packet_to_host;
}

void block_engine::meet() {
  // A host may answer a callback with its next burst.
  if (std::exchange(meeting_, true)) return;
  while (sender_ != nullptr && in_.length > 0) move_bytes(*sender_);
  meeting_ = false;
  if (sender_ != nullptr) host_.byte_waiting(sender_->out_.front(), arrival());
}

[[gnu::always_inline]] inline void block_engine::move_bytes(block_engine& sender) {
  const link_route back = port_.follow();
  const bool answered = back.end == &sender;
  const std::uint64_t count = answered ? std::min(in_.length, sender.out_.length) : 1;
  const sim_time acknowledging = timing_.take_to_acknowledge + timing_.acknowledge;
  const sim_time homeward = acknowledging + back.delay + sender.timing_.acknowledge_to_host;
  const sim_time offering = sender.out_.pace + sender.timing_.offer_to_packet;
  sim_time last_taken = std::max(arrival(), in_.start) + in_.pace;
  if (count > 1) {
    const sim_time period = homeward + offering + (arrival() - sender.out_.start) + in_.pace;
    if (uint128{count} * period.count() > longest_run.count()) run_too_long();
    last_taken += period * static_cast<std::int64_t>(count - 1);
  }
  if (last_taken > longest_run) run_too_long();

  if (in_.data != nullptr && count == 1) {
    *in_.data = sender.out_.front();
  } else if (in_.data != nullptr && sender.out_.data != nullptr) {
    std::copy_n(sender.out_.data, count, in_.data);
  } else if (in_.data != nullptr) {
    std::fill_n(in_.data, count, 0);
  }
  in_.skip(count);
  in_.start = last_taken;
  line_free_at_ = last_taken + acknowledging;
  sender.out_.skip(count);
  sender.out_.start = last_taken + homeward + offering;

  const bool all_sent = sender.out_.length == 0;
  if (all_sent || !answered) sender_ = nullptr;
  if (in_.length == 0) host_.received(last_taken);
  if (all_sent && answered) sender.host_.sent(last_taken + homeward);
}

}  // namespace linkwave
