// The sending half of a connection: a sliding window with TCP Tahoe's slow start, congestion
// avoidance and fast retransmit (Jacobson, 1988), and the timeout of RFC 6298.
#pragma once

#include "models/cluster/segment.hpp"
#include "models/parts/ring_queue.hpp"

namespace linkwave::cluster {

struct window_rules {
  std::uint64_t segment_bytes;
  std::uint64_t most_segments;
  sim_time shortest_timeout;
};

class send_window {
 public:
  explicit send_window(const window_rules& rules) : rules_(rules) { abandon(); }

  void queue(transport_message&& message, sim_time now);
  bool can_send() const { return next_ < end_ && next_ - oldest_ < window_; }
  /// Fills in the next segment. Returns false if it has been sent before.
  bool take(segment& next, sim_time now);
  /// Only a segment without data counts as a duplicate.
  void acknowledge(const segment& reply, sim_time now);

  sim_time deadline() const { return deadline_; }
  /// Goes back to the oldest segment. Returns how often in a row that has happened.
  unsigned time_out();
  /// The peer has restarted, and takes nothing that was posted before then.
  void start_over(sim_time booted);
  /// Drops every message. Numbers go on from where they were, so none is used twice.
  void abandon() { start_over(never); }

 private:
  struct queued {
    transport_message message;
    sim_time posted;
    std::uint64_t first;
    std::uint64_t end;
  };

  void measure(sim_time round_trip);
  void widen(std::uint64_t acknowledged);
  void go_back();
  sim_time timeout() const;

  const window_rules& rules_;
  ring_queue<queued> messages_;
  std::uint32_t current_ = 0;  // no message before it holds `next_`
  std::uint64_t oldest_ = 0;
  std::uint64_t next_ = 0;
  std::uint64_t unsent_ = 0;
  std::uint64_t end_ = 0;

  std::uint64_t window_ = 0;
  std::uint64_t threshold_ = 0;
  std::uint64_t credit_ = 0;        // toward the next widening, above the threshold
  std::uint64_t recovered_at_ = 0;  // duplicates before it come of a loss that is known
  unsigned duplicates_ = 0;
  unsigned timeouts_ = 0;

  sim_time round_trip_{};
  sim_time deviation_{};
  sim_time deadline_ = never;
};

}  // namespace linkwave::cluster
