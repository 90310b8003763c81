// Decides when a cluster's run is over, since daemons and faults would go on forever: when its main
// programs have ended, or when nothing but polling has happened for too long.
#pragma once

#include <functional>

#include "models/core/units.hpp"

namespace linkwave::cluster {

class run_watch {
 public:
  /// `is_busy` tells whether a program or task is computing or asleep, or data has moved since
  /// then.
  run_watch(sim_time patience, std::function<bool(sim_time)> is_busy,
            std::function<void()> shut_down)
      : patience_(patience), is_busy_(std::move(is_busy)), shut_down_(std::move(shut_down)) {}

  /// The run goes on while anything holds it.
  void hold() { ++holds_; }
  void release() { --holds_; }
  /// A trace's message, which holds the run and counts as progress until it arrives.
  void begin_transfer() { ++transfers_; }
  void end_transfer() { --transfers_; }
  void note_progress(sim_time now) { progress_at_ = now; }
  /// The workload can no longer finish.
  void give_up() { hopeless_ = true; }
  bool is_over() const { return over_; }
  bool is_complete() const { return holds_ == 0; }

  /// Called where no process runs, after anything that could end the run.
  void review(sim_time now) {
    if (now - progress_at_ > patience_) {
      hopeless_ = hopeless_ || (transfers_ == 0 && !is_busy_(progress_at_));
      progress_at_ = now;
    }
    if (over_ || (holds_ + transfers_ > 0 && !hopeless_)) return;
    over_ = true;
    shut_down_();
  }

 private:
  sim_time patience_;
  std::function<bool(sim_time)> is_busy_;
  std::function<void()> shut_down_;
  std::uint64_t holds_ = 0;
  std::uint64_t transfers_ = 0;
  sim_time progress_at_{};
  bool hopeless_ = false;
  bool over_ = false;
};

}  // namespace linkwave::cluster
