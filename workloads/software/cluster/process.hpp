// A process on a cluster node, as its code sees it. A program is a plain sequential function, and
// simulated time passes only in the calls that compute or wait.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "models/core/units.hpp"

namespace linkwave::cluster {

class coroutine;
class host;
class process;
class scheduler;

using program = std::function<void(process&)>;
/// A node never gives the same one twice, even after a crash.
using process_id = std::uint64_t;

enum class role : std::uint8_t {
  main,    ///< the run ends with the last of these, and fails if a crash kills one
  task,    ///< it works for one of those
  daemon,  ///< it may wait or tick forever
};

/// What processes of one node wait for. It may be destroyed while they do.
class condition {
 public:
  void notify_all(scheduler& processes);

 private:
  friend class process;
  std::vector<process_id> waiters_;
};

class process {
 public:
  process(scheduler& owner, process_id id, std::string_view name, role kind);
  process(const process&) = delete;
  process& operator=(const process&) = delete;
  ~process();

  host& node() const;
  process_id id() const { return id_; }
  sim_time now() const;
  /// What it has computed so far, at the nominal speed.
  sim_time cpu_time() const { return cpu_time_; }

  /// Takes so long on a free core of nominal speed, and longer when it shares one.
  void compute(sim_time duration);
  void sleep(sim_time duration);

  /// From now on the run waits for this task too, unless a crash kills it.
  void hold_run();

  /// Returns when it is woken, or at the deadline. `what` completes "it waits for".
  void park(std::string_view what, sim_time deadline = never);

  /// Computes for more than no time, and then parks if `stays` says so. That is asked on another
  /// stack, and must not wait.
  void compute_and_park(sim_time duration, const std::function<bool()>& stays);

  /// Returns whether `done()` holds, which is false only at the deadline.
  template <class Predicate>
  bool wait_until(condition& changed, std::string_view what, Predicate done,
                  sim_time deadline = never) {
    while (!done()) {
      if (now() >= deadline) return false;
      if (changed.waiters_.empty() || changed.waiters_.back() != id_) {
        changed.waiters_.push_back(id_);
      }
      park(what, deadline);
    }
    return true;
  }

  /// While one lasts the process only polls for `what`, so it does not count as making progress.
  class polling {
   public:
    polling(process& self, std::string what);
    polling(const polling&) = delete;
    polling& operator=(const polling&) = delete;
    ~polling();

   private:
    process* outermost_;
  };

  bool is_progressing() const { return role_ != role::daemon && polls_for_.empty(); }

 private:
  friend class scheduler;
  enum class state : std::uint8_t { ready, computing, sleeping, parked };

  scheduler& owner_;
  std::unique_ptr<coroutine> body_;
  state state_ = state::ready;
  role role_;
  bool holds_run_ = false;
  const std::function<bool()>* stays_ = nullptr;
  sim_time deadline_ = never;
  sim_time cpu_time_{};
  std::string_view awaited_;
  std::string polls_for_;
  process_id id_;
  std::string name_;
  program code_;
};

}  // namespace linkwave::cluster
