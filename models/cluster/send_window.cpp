#include "models/cluster/send_window.hpp"

#include <algorithm>

namespace linkwave::cluster {
namespace {

constexpr std::uint64_t initial_window = 10;
constexpr unsigned duplicates_of_a_loss = 3;
constexpr unsigned longest_backoff = 6;
constexpr sim_time longest_timeout = 120s;

}  // namespace

void send_window::queue(transport_message&& message, sim_time now) {
  queued& last = messages_.push_back();
  last.first = end_;
  end_ +=
      message.bytes <= rules_.segment_bytes ? 1 : divide_up(message.bytes, rules_.segment_bytes);
  last.end = end_;
  last.posted = now;
  last.message = std::move(message);
}

bool send_window::take(segment& next, sim_time now) {
  while (messages_[current_].end <= next_) ++current_;
  const queued& whole = messages_[current_];
  next.has_data = true;
  next.sequence = next_++;
  next.oldest = oldest_;
  next.urgent = next_ - oldest_ == window_;
  next.posted = whole.posted;
  next.offset = (next.sequence - whole.first) * rules_.segment_bytes;
  next.length = std::min(rules_.segment_bytes, whole.message.bytes - next.offset);
  next.message = whole.message;
  if (deadline_ == never) deadline_ = now + timeout();
  if (next.sequence < unsent_) return false;
  unsent_ = next_;
  return true;
}

void send_window::acknowledge(const segment& reply, sim_time now) {
  const std::uint64_t expected = reply.expected;
  if (expected <= oldest_) {
    const bool duplicate = !reply.has_data && expected == oldest_ && oldest_ < next_;
    if (duplicate && ++duplicates_ == duplicates_of_a_loss && oldest_ >= recovered_at_) go_back();
    return;
  }
  measure(now - reply.echo);
  widen(expected - oldest_);
  oldest_ = expected;
  next_ = std::max(next_, oldest_);
  duplicates_ = timeouts_ = 0;
  while (!messages_.empty() && messages_.front().end <= oldest_) {
    messages_.pop_front();
    if (current_ > 0) --current_;
  }
  deadline_ = oldest_ < next_ ? now + timeout() : never;
}

void send_window::measure(sim_time round_trip) {
  if (round_trip_ == sim_time::zero()) {
    round_trip_ = round_trip;
    deviation_ = round_trip / 2;
  } else {
    deviation_ += (std::chrono::abs(round_trip - round_trip_) - deviation_) / 4;
    round_trip_ += (round_trip - round_trip_) / 8;
  }
}

void send_window::widen(std::uint64_t acknowledged) {
  if (window_ < threshold_) {
    window_ = std::min(window_ + acknowledged, threshold_);
  } else if (credit_ += acknowledged; credit_ >= window_) {
    credit_ = 0;
    ++window_;
  }
  window_ = std::min(window_, rules_.most_segments);
}

sim_time send_window::timeout() const {
  const sim_time first = std::max(rules_.shortest_timeout, round_trip_ + 4 * deviation_);
  return std::min(first * (1U << std::min(timeouts_, longest_backoff)), longest_timeout);
}

unsigned send_window::time_out() {
  go_back();
  return ++timeouts_;
}

void send_window::go_back() {
  threshold_ = std::max<std::uint64_t>((unsent_ - oldest_) / 2, 2);
  window_ = 1;
  next_ = oldest_;
  current_ = 0;
  recovered_at_ = unsent_;
  deadline_ = never;
}

void send_window::start_over(sim_time booted) {
  while (!messages_.empty() && messages_.front().posted < booted) {
    oldest_ = messages_.pop_front().end;
  }
  unsent_ = std::max(unsent_, oldest_);
  go_back();
  threshold_ = rules_.most_segments;
  window_ = std::min(initial_window, threshold_);
  duplicates_ = timeouts_ = 0;
  round_trip_ = deviation_ = {};
}

}  // namespace linkwave::cluster
