// The receiving half of a connection. It puts segments in order, and joins their bytes into
// messages.
#pragma once

#include <map>

#include "models/cluster/segment.hpp"

namespace linkwave::cluster {

class reassembly {
 public:
  /// It drops the messages that were posted earlier, which may have arrived before a crash.
  explicit reassembly(sim_time booted_at) : booted_at_(booted_at) {}

  std::uint64_t expected() const { return expected_; }

  /// Passes on each message that is now whole. Returns false if the segment shows signs of a loss.
  bool take(std::unique_ptr<segment> next, transport_protocol::backward& host);

 private:
  void append(segment& next, transport_protocol::backward& host);

  sim_time booted_at_;
  std::uint64_t expected_ = 0;
  bool has_start_ = false;
  std::vector<std::byte> partial_;
  std::map<std::uint64_t, std::unique_ptr<segment>> early_;
};

}  // namespace linkwave::cluster
