// A store-and-forward switch with full-duplex cables and a finite queue at each output. Its fabric
// never blocks, it knows every address from the start, and it has no flow control.
#pragma once

#include "models/core/probe.hpp"
#include "models/core/statistics.hpp"
#include "models/ethernet/medium.hpp"
#include "models/kernel/alarm.hpp"
#include "models/parts/earliest_of.hpp"
#include "models/parts/ring_queue.hpp"

namespace linkwave::ethernet {

class frame_switch : public medium {
 public:
  struct config : cable_settings {
    byte_count queue = kibibytes(128);
    sim_time forward_time{};

    void declare(parameter_list& parameters);
  };

  frame_switch(const sc_core::sc_module_name& name, const config& settings, const site& where);

 private:
  struct timed_frame {
    sim_time time;
    frame subject;
  };
  /// A frame has two events: it is stored whole, and it reaches its station. The inputs' cables are
  /// numbered before the outputs', and at one instant the events go by that number.
  struct cable {
    ring_queue<timed_frame> frames;
    sim_time free_at{};
  };
  struct output_view {
    output_view(instruments& owner, const std::string& name);

    utilization busy;
    probe source;
  };

  void send(std::uint32_t from, frame&& outgoing) override;
  void flush(std::uint32_t station) override;

  sim_time duration_of(const frame& each);
  void put_on(std::uint32_t line, sim_time due, frame&& subject);
  void note_next(std::uint32_t line);
  void run_due_events();
  void forward(frame&& stored);

  config config_;
  sim_time gap_;
  sim_time queue_time_;              // what a full queue takes to drain
  std::vector<sim_time> durations_;  // by a frame's length
  std::vector<cable> lines_{2 * std::size_t{port_count()}};
  earliest_of next_{lines_.size()};
  std::vector<std::unique_ptr<output_view>> outputs_;

  counter dropped_{*this, "dropped_frames", "frames", "Frames that found their queue full"};
  alarm_clock due_{*this, "due", turn::network, [this] { run_due_events(); }};
};

}  // namespace linkwave::ethernet
