// Gathers the changes that probes push, ahead of the kernel and in any order, and writes them in
// order of time. Memory stays flat, and an idle signal costs nothing.
#pragma once

#include <functional>
#include <optional>

#include "models/core/statistics.hpp"
#include "waves/change_queue.hpp"
#include "waves/wave_writer.hpp"

namespace linkwave {

class wave_recorder : probe_sink {
 public:
  /// Turns the signals' probes on. `clock` tells the kernel's time.
  wave_recorder(const signal_list& signals, time_window window, std::function<sim_time()> clock);

  /// Before the run. Once any writer has passed its limit, the recording ends.
  void add(std::unique_ptr<wave_writer> writer, byte_count limit) {
    outputs_.push_back({std::move(writer), limit.value});
  }
  /// When that happened, if it did.
  std::optional<sim_time> cut_at() const { return cut_at_; }

  /// Writes what happened up to `end`, and closes the files.
  void finish(sim_time end);

  /// After `finish`: the start of the waveform, for as long as its busiest signal stays legible.
  time_window first_screen() const { return {window_.from, crowded_at_}; }

 private:
  struct signal_state {
    signal_value value;
    signal_value written;
    sim_time set_at = never;
    std::uint64_t changes = 0;
    bool rests_driven = false;
    bool changed = false;
  };

  struct output {
    std::unique_ptr<wave_writer> writer;
    std::uint64_t limit;
  };

  void record(const probe_change& change) override;
  [[gnu::noinline]] void write_what_is_settled();
  void write_before(sim_time limit);
  void apply(const probe_change& change);
  void write_instant(sim_time time);
  void begin_window();

  std::vector<output> outputs_;
  std::optional<sim_time> cut_at_;
  time_window window_;
  std::function<sim_time()> clock_;
  std::vector<const probe*> late_reporters_;
  std::vector<signal_state> signals_;
  std::vector<std::uint32_t> changed_;
  change_queue pending_;
  std::size_t write_at_size_;
  sim_time crowded_at_ = never;
  std::optional<sim_time> written_until_;
};

}  // namespace linkwave
