// The link protocol at transaction level. When a sender's burst meets a receiver's, every byte
// after the first takes the same time, so all are moved at once and no event is needed. Left out: a
// circuit that changes under a burst, and the delay that two opposite bursts cause each other.
#pragma once

#include "models/transputer/link_engine.hpp"

namespace linkwave {

class block_engine : public byte_stream, link_device {
 public:
  block_engine(link_port& port, stream_host& host, const link_timing& timing);

  void send(const outgoing_burst& bytes) override;
  void receive(const incoming_burst& bytes) override;

 private:
  link_route onward() override { return {this}; }
  void meet();
  void move_bytes(block_engine& sender);
  /// Of the sender's next byte.
  sim_time arrival() const;

  link_port& port_;
  link_timing timing_;
  sim_time line_free_at_{};
  block_engine* sender_ = nullptr;  // whose next byte is on its way here, or waits here
  sim_time flight_{};
  bool meeting_ = false;
};

}  // namespace linkwave
