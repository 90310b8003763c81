// A line on standard error that shows how far the work has come, and how long the rest will take.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace linkwave {

class progress_line {
 public:
  /// Off a terminal it is silent, unless it is `logged`: then it prints a line now and then.
  explicit progress_line(bool logged = false);
  progress_line(const progress_line&) = delete;
  progress_line& operator=(const progress_line&) = delete;
  ~progress_line() { erase(); }

  bool is_due() const;
  void show(const std::string& done, std::optional<double> fraction);

  /// Makes room for a message.
  void erase();

 private:
  bool on_terminal_;
  bool logged_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point updated_ = started_;
};

}  // namespace linkwave
