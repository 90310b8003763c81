// Counts the runs of a sweep as they end, and says which did not complete.
#pragma once

#include "cli/output/progress_line.hpp"
#include "cli/sweep/run_record.hpp"

namespace linkwave {

class sweep_progress {
 public:
  /// `verb` is what is done to the runs: "checked", "ran".
  sweep_progress(std::string verb, std::size_t runs) : verb_(std::move(verb)), runs_(runs) {}

  void advance() { ++done_; }
  void advance(const std::string& label, const run_record& record);

  /// Throws `interruption` if the user has asked for a stop.
  void tick();

 private:
  std::string verb_;
  std::size_t runs_;
  std::size_t done_ = 0;
  std::size_t failures_ = 0;
  progress_line line_{true};
};

}  // namespace linkwave
