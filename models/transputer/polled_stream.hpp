// A byte stream as a processor sees it: a data register and a flag for each direction.
#pragma once

#include <functional>

#include "models/kernel/scheduling.hpp"
#include "models/protocols/io.hpp"
#include "models/transputer/byte_stream.hpp"

namespace linkwave {

class polled_stream : public stream_host {
 public:
  struct timing {
    sim_time status_time{};
    sim_time read_time{};
    sim_time write_time{};
    /// From a write to the start of its handshake.
    sim_time padding{};
    /// What is left of a handshake once the byte has been read.
    sim_time settling{};
  };

  explicit polled_stream(const timing& times) : times_(times) {}
  void drive(byte_stream& stream) { stream_ = &stream; }

  /// When each flag rises, or `never`.
  sim_time input_present_at() const { return present_at_; }
  sim_time output_ready_at() const { return ready_at_; }
  /// Called when either of those changes.
  std::function<void()> on_change = [] {};

  /// These take and return the processor's local time. The single accesses do not wait for a flag:
  /// an early read gives the last byte again, and an early write is lost.
  sim_time await_status(sim_time now) const;
  sim_time read(std::uint32_t& value, sim_time now);
  sim_time write(std::uint32_t value, sim_time now);
  sim_time read_block(const polled_block& block, polling_cost cost, sim_time now);
  sim_time write_block(const polled_block& block, polling_cost cost, sim_time now);

 private:
  void sent(sim_time time) override;
  void byte_waiting(std::uint8_t byte, sim_time time) override;
  void received(sim_time time) override;
  /// Resumes the caller as soon as the time is known, and returns it.
  sim_time await(const sim_time& time);

  timing times_;
  byte_stream* stream_ = nullptr;
  std::uint8_t input_ = 0;
  std::uint8_t output_ = 0;
  std::uint8_t last_read_ = 0;
  sim_time present_at_ = never;
  sim_time ready_at_{};
  sim_time received_at_{};
  bool awaited_ = false;
  sc_core::sc_event known_;
};

}  // namespace linkwave
