// Runs functions in child processes, so many at a time. No child outlives the pool or this process.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <list>
#include <string>

namespace linkwave {

struct child_end {
  bool timed_out = false;
  /// The signal that killed it, or else zero and its exit status.
  int signal = 0;
  int status = 0;
  /// Its standard output and standard error.
  std::string output;

  bool succeeded() const { return signal == 0 && status == 0; }
};

class process_pool {
 public:
  using seconds = std::chrono::duration<double>;

  /// While it waits, the pool calls `on_wait` several times a second. That may throw.
  process_pool(std::size_t width, seconds timeout, std::function<void()> on_wait)
      : width_(width), timeout_(timeout), on_wait_(std::move(on_wait)) {}
  process_pool(const process_pool&) = delete;
  process_pool& operator=(const process_pool&) = delete;
  ~process_pool();

  /// Waits for a free place. The child exits with what `body` returns, and `on_end` runs here.
  void start(const std::function<int()>& body, std::function<void(const child_end&)> on_end);
  void drain();

 private:
  struct child {
    pid_t id;
    int pipe;
    std::function<void(const child_end&)> on_end;
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
    child_end end;
  };

  void wait_a_while();
  static bool read_output(child& running);
  static void reap(child& ended);

  std::size_t width_;
  seconds timeout_;
  std::function<void()> on_wait_;
  std::list<child> children_;
};

/// The cores that this process may use.
std::size_t available_cores();

}  // namespace linkwave
