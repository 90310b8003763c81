// The link protocol at pin level: it drives every bit of its line, and samples the other.
#pragma once

#include "models/transputer/link_engine.hpp"

namespace linkwave {

class serial_engine : public stepwise_stream {
 public:
  serial_engine(component& owner, link_port& port, stream_host& host, const link_timing& timing);

 private:
  void put(std::uint8_t byte, sim_time time) override;
  void take(sim_time time) override;
  /// The least significant bit goes first.
  void transmit(unsigned bits, sim_time duration, sim_time ready);
  void listen();
  bool sample(sim_time time);

  link_port& port_;
  link_timing timing_;
  sim_time line_free_at_{};
};

}  // namespace linkwave
