// Mode 1 of the IMS C011. To send, the host puts a byte on I and raises IValid. IAck rises when the
// far end has taken it, and falls after IValid does. A received byte appears on Q with QValid. When
// the host raises QAck, the acknowledge goes out and QValid falls.
#pragma once

#include "models/transputer/link_engine.hpp"

namespace linkwave {

/// From IValid falling to IAck falling: the middle of the data sheet's range, in bit times.
inline constexpr double c011_release_bits = 1.9;

class c011_ports : stream_host {
 public:
  c011_ports(component& owner, link_port& link);

  // The names are the data sheet's.
  input_pin<std::uint8_t> I{"I"};
  input_pin<bool> IValid{"IValid"};
  output_pin<bool> IAck;
  output_pin<std::uint8_t> Q;
  output_pin<bool> QValid;
  input_pin<bool> QAck{"QAck"};

 private:
  void sent(sim_time time) override { IAck.drive(true, time); }
  void byte_waiting(std::uint8_t byte, sim_time time) override;
  void received(sim_time time) override { QValid.drive(false, time + q_release_); }
  [[noreturn]] void follow_i_valid();
  [[noreturn]] void follow_q_ack();

  std::unique_ptr<byte_stream> engine_;
  sim_time i_release_;
  sim_time q_release_;
  bool q_port_is_free_ = true;
  sim_time held_back_ = never;  // the arrival of a byte that waits for QAck to fall
};

}  // namespace linkwave
