#include "workloads/software/pccom/session.hpp"

#include <fmt/core.h>

#include <array>

#include "workloads/software/cluster/host.hpp"

namespace linkwave::pccom {

error session::timed(double& account, const std::function<error()>& routine) {
  const hundredths start = clock();
  error code = error::none;
  try {
    code = routine();
  } catch (const cluster::volume_error&) {
    code = error::unreachable;
  }
  account += seconds(clock() - start);
  return code;
}

sim_time session::receive_deadline() const {
  return settings_.receive_timeout == 0s ? never : self.now() + settings_.receive_timeout;
}

bool session::await_reading(std::uint32_t cpu, const std::string& path, sim_time deadline) {
  return mail_.poll(cpu, path, fmt::format("PC {} to read its message", cpu), deadline,
                    [](std::optional<std::uint64_t> size) { return !size; });
}

error session::send(int to, int type, const message& letter, bool blocking) {
  if (cpus_.empty()) return error::not_open;
  if (to < 0 || to > pcnumpro() || type < 0 || (blocking && to == pid_)) return error::bad_argument;
  return timed(times_.sending, [&] {
    const std::string path = mail_.post(cpus_[to], {pid_, type}, letter.content);
    return !blocking || await_reading(cpus_[to], path, receive_deadline()) ? error::none
                                                                           : error::timeout;
  });
}

error session::receive(int from, int type, message& into, std::uint64_t capacity) {
  if (cpus_.empty()) return error::not_open;
  if (from < any || from > pcnumpro() || type < any) return error::bad_argument;
  return timed(times_.receiving, [&] {
    const std::optional<std::string> path = mail_.await({from, type}, receive_deadline());
    if (!path) return error::timeout;
    if (mail_.length_of(*path) > capacity) return error::too_long;
    into = mail_.collect(*path);
    return error::none;
  });
}

/// The counter is the length of a file on the host's disk. It is never reset, so a fast process may
/// come to the next barrier before a slow one has seen the last.
error session::pcbarr(int count) {
  if (cpus_.empty()) return error::not_open;
  if (count < 1 || count > pcnumpro() + 1) return error::bad_argument;
  return timed(times_.at_barriers, [&] {
    const std::string path = fmt::format("BARRIER.{}", count);
    const std::uint64_t arrivals =
        mail_.disk_of(cpus_[0]).write(path, cluster::end_of_file, cluster::blob::of_text("+"));
    const std::uint64_t full = divide_up<std::uint64_t>(arrivals, count) * count;
    const auto is_full = [&](std::optional<std::uint64_t> size) { return size >= full; };
    return mail_.poll(cpus_[0], path, fmt::format("a barrier of {}", count), receive_deadline(),
                      is_full)
               ? error::none
               : error::timeout;
  });
}

error host_session::pchbrdct(int type, const message& letter) {
  error first = cpus_.empty() ? error::not_open : error::none;
  for (int to = 1; to <= pcnumpro(); ++to) {
    const error code = pchsend(to, type, letter);
    if (first == error::none) first = code;
  }
  return first;
}

int session::pcgetint(integer_option which) const {
  if (which == integer_option::output_unit) return output_unit_;
  return static_cast<int>(which == integer_option::print_errors ? unsigned{prints_errors_}
                                                                : settings_.wait_repetitions);
}

error session::pcsetint(integer_option which, int value) {
  const int least = which == integer_option::wait_repetitions ? 1 : 0;
  if (value < least || value > 10'000) return error::bad_argument;
  if (which == integer_option::output_unit) output_unit_ = value;
  if (which == integer_option::print_errors) prints_errors_ = value > 0;
  if (which == integer_option::wait_repetitions) settings_.wait_repetitions = value;
  return error::none;
}

double session::pcgetflt(real_option which) const {
  return std::chrono::duration<double>(which == real_option::timeout ? settings_.timeout
                                                                     : settings_.receive_timeout)
      .count();
}

error session::pcsetflt(real_option which, double value) {
  const std::chrono::duration<double> time(value);
  const bool fits = value >= 0 && time <= 100h;
  if (!fits) return error::bad_argument;
  (which == real_option::timeout ? settings_.timeout : settings_.receive_timeout) =
      std::chrono::round<sim_time>(time);
  return error::none;
}

std::string session::pcperror(std::string_view who, error code, int type) {
  std::string line = fmt::format("{} (process {}, type {}): {}\n", who, pid_, type, explain(code));
  if (prints_errors_ && output_unit_ == 6) {
    fmt::print(stderr, "{}", line);
  } else if (prints_errors_) {
    self.node().files.write(self, fmt::format("FORT.{}", output_unit_), cluster::end_of_file,
                            cluster::blob::of_text(line));
  }
  return line;
}

std::string explain(error code) {
  constexpr std::array meanings{"no error",
                                "the virtual machine is not open",
                                "the time to wait has run out",
                                "another PC's disk does not answer",
                                "a process, type, count or value is out of range",
                                "the message is longer than its buffer",
                                "more is unpacked than was packed"};
  return meanings.at(static_cast<std::size_t>(code));
}

void require(error code, std::string_view routine) {
  if (code != error::none) throw limit_error(fmt::format("{}: {}", routine, explain(code)));
}

}  // namespace linkwave::pccom
