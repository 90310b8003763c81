// PCCOM's routines, as a host program and a node program see them. They keep their own names. The
// host is process 0 and the nodes are 1 to NUMPRO; a PC's CPU identifier is its node's number.
// Source: Sonzogni, "Procesamiento distribuido en una red de microprocesadores".
#pragma once

#include "workloads/software/pccom/post_office.hpp"
#include "workloads/software/pccom/stopwatch.hpp"

namespace linkwave::pccom {

enum class integer_option : std::uint8_t { output_unit, print_errors, wait_repetitions };
/// In seconds.
enum class real_option : std::uint8_t { timeout, receive_timeout };

/// Seconds inside the routines.
struct library_times {
  double opening = 0;
  double sending = 0;
  double receiving = 0;
  double at_barriers = 0;
};

class session : public stopwatch {
 public:
  session(process& owner, const settings& choices)
      : stopwatch(owner), self(owner), settings_(choices) {}

  int pcmypid() const { return pid_; }
  static int pchostid() { return 0; }
  int pcnumpro() const { return cpus_.empty() ? 0 : static_cast<int>(cpus_.size()) - 1; }

  /// Returns once so many processes have come.
  error pcbarr(int count);
  void pcwait() { self.sleep(settings_.poll_period()); }
  library_times pcgettim() const { return times_; }

  int pcgetint(integer_option which) const;
  error pcsetint(integer_option which, int value);
  double pcgetflt(real_option which) const;
  error pcsetflt(real_option which, double value);
  /// Returns the line. Unit 6 is the simulator's standard error, and another is the file FORT.n.
  std::string pcperror(std::string_view who, error code, int type);

  process& self;

 protected:
  /// PCCOM's own types of message.
  static constexpr int summons = -2, consent = -3, appointment = -4;

  error send(int to, int type, const message& letter, bool blocking);
  error receive(int from, int type, message& into, std::uint64_t capacity);
  bool await_reading(std::uint32_t cpu, const std::string& path, sim_time deadline);
  /// Adds the routine's time to the account, and turns a silent disk into an error.
  error timed(double& account, const std::function<error()>& routine);
  sim_time receive_deadline() const;

  settings settings_;
  post_office mail_{self, settings_};
  int pid_ = any;
  std::vector<std::uint32_t> cpus_;  // by process; empty until it is open
  library_times times_;

 private:
  int output_unit_ = 6;
  bool prints_errors_ = true;
};

class host_session : public session {
 public:
  using session::session;

  /// Enrolls the PCs that CONFIG.H lists, or else the first NUMPRO that answer.
  error pchopen();
  error pchsend(int to, int type, const message& letter) { return send(to, type, letter, false); }
  error pchsendw(int to, int type, const message& letter) { return send(to, type, letter, true); }
  error pchbrdct(int type, const message& letter);
  /// A longer message than `capacity` bytes stays where it is.
  error pchrecv(int from, int type, message& into, std::uint64_t capacity = cluster::end_of_file) {
    return receive(from, type, into, capacity);
  }

 private:
  error enroll();
  void summon(const std::vector<std::uint32_t>& cpus);
  error appoint(const std::vector<std::uint32_t>& cpus);
};

class node_session : public session {
 public:
  using session::session;

  error pcnopen();
  error pcnsenh(int type, const message& letter) { return send(pchostid(), type, letter, false); }
  error pcnsenhw(int type, const message& letter) { return send(pchostid(), type, letter, true); }
  error pcnsenn(int to, int type, const message& letter) { return send(to, type, letter, false); }
  error pcnsennw(int to, int type, const message& letter) { return send(to, type, letter, true); }
  error pcnrecv(int from, int type, message& into, std::uint64_t capacity = cluster::end_of_file) {
    return receive(from, type, into, capacity);
  }

 private:
  error enroll();
};

std::string explain(error code);
/// For a program that cannot go on after an error: throws limit_error.
void require(error code, std::string_view routine);

}  // namespace linkwave::pccom
