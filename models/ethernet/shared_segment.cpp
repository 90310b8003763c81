#include "models/ethernet/shared_segment.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linkwave::ethernet {
namespace {

constexpr std::uint64_t slot_bits = 512;
constexpr std::uint64_t jam_bits = 32;
constexpr unsigned most_attempts = 16;
constexpr unsigned largest_exponent = 10;

}  // namespace

void shared_segment::config::check(const site& /*where*/) const {
  const sim_time longest = transfer_time(slot_bits / 2, rate);
  if (latency <= longest) return;
  throw value_error(fmt::format("a round trip must fit in a slot of 512 bits, so at {} the latency "
                                "is at most {}",
                                to_text(rate), to_text(delay{longest})),
                    {"rate", "latency"});
}

shared_segment::shared_segment(const sc_core::sc_module_name& name, const config& settings,
                               const site& where)
    : medium(name, where),
      config_(checked(settings, where)),
      random_(where.seed, this->name()),
      stations_(port_count()) {
  utilization_.about->headline = "network_utilization";
  collisions_.about->headline = "collisions";
  dropped_.about->headline = "dropped_frames";
}

void shared_segment::send(std::uint32_t from, frame&& outgoing) {
  station& sender = stations_[from];
  sender.queue.push_back(std::move(outgoing));
  if (sender.queue.size() > 1) return;
  sender.ready_at = kernel_time();
  waiting_.insert(std::ranges::upper_bound(waiting_, from), from);
  contest_.set(start_of(from) + config_.latency);
}

void shared_segment::flush(std::uint32_t from) {
  stations_[from] = {};
  std::erase(waiting_, from);
  if (on_wire_.payload && (last_sender_ == from || route(on_wire_) == from)) {
    on_wire_ = {};
    frame_end_.reset();
  }
  plan_contest();
}

/// The last sender is the first to hear the wire fall silent.
sim_time shared_segment::start_of(std::uint32_t from) const {
  const bool is_first = from == last_sender_ || clear_at_ == sim_time::zero();
  return std::max(stations_[from].ready_at, is_first ? clear_at_ : clear_at_ + config_.latency);
}

/// A contest is settled when the first station's signal reaches the others.
void shared_segment::plan_contest() {
  sim_time first = never;
  for (const std::uint32_t each : waiting_) {
    first = std::min(first, start_of(each) + config_.latency);
  }
  contest_.reset(first);
}

void shared_segment::settle_contest() {
  std::vector<std::uint32_t> rivals;
  std::ranges::copy_if(waiting_, std::back_inserter(rivals),
                       [this](std::uint32_t each) { return start_of(each) <= kernel_time(); });
  if (rivals.size() == 1) {
    transmit(rivals.front());
  } else {
    collide(rivals);
  }
  plan_contest();
}

void shared_segment::transmit(std::uint32_t from) {
  on_wire_ = take_frame(from);
  const sim_time heard_until = kernel_time() + time_of(on_wire_.bits_on_wire());
  clear_at_ = heard_until - config_.latency + time_of(gap_bits);
  last_sender_ = from;
  frame_end_.set(heard_until);
  state_.pulse(kernel_time(), heard_until, activity::frame);
  sender_.pulse(kernel_time(), heard_until, on_wire_.payload->source);
}

void shared_segment::collide(const std::vector<std::uint32_t>& rivals) {
  ++collisions_;
  std::vector<sim_time> starts(rivals.size());
  std::ranges::transform(rivals, starts.begin(), [this](auto each) { return start_of(each); });
  std::vector<sim_time> earliest = starts;
  std::ranges::sort(earliest);
  sim_time silence{};
  for (std::size_t i = 0; i < rivals.size(); ++i) {
    const sim_time noticed = earliest[starts[i] == earliest[0] ? 1 : 0] + config_.latency;
    const sim_time stop = std::max(noticed, starts[i] + time_of(preamble_bits)) + time_of(jam_bits);
    silence = std::max(silence, stop);
    station& loser = stations_[rivals[i]];
    if (++loser.collisions == most_attempts) {
      ++dropped_;
      take_frame(rivals[i]);
    }
    const std::uint64_t slots = random_.below(1U << std::min(loser.collisions, largest_exponent));
    loser.ready_at = stop + time_of(slots * slot_bits);
  }
  clear_at_ = silence + time_of(gap_bits);
  last_sender_ = no_port;
  state_.pulse(kernel_time(), silence + config_.latency, activity::collision);
}

frame shared_segment::take_frame(std::uint32_t from) {
  station& sender = stations_[from];
  frame first = std::move(sender.queue.front());
  sender.queue.pop_front();
  sender.collisions = 0;
  if (sender.queue.empty()) std::erase(waiting_, from);
  return first;
}

void shared_segment::end_frame() {
  utilization_.add(kernel_time() - time_of(on_wire_.bits_on_wire()), kernel_time());
  const std::uint32_t to = route(on_wire_);
  frame whole = std::move(on_wire_);
  if (to != no_port) deliver(to, std::move(whole));
}

}  // namespace linkwave::ethernet
