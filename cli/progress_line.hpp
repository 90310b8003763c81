// A line on standard error that shows how far a run has come. It appears only on a terminal.
#pragma once

#include <chrono>
#include <optional>

#include "models/core/units.hpp"

namespace linkwave {

class progress_line {
 public:
  progress_line();
  progress_line(const progress_line&) = delete;
  progress_line& operator=(const progress_line&) = delete;

  /// Erases the line.
  ~progress_line();

  void update(sim_time now, std::optional<double> fraction);

 private:
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point updated_ = started_;
};

}  // namespace linkwave
