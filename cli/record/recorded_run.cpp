#include "cli/record/recorded_run.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/personality.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "cli/host/external_program.hpp"
#include "cli/host/stop_signals.hpp"
#include "cli/output/progress_line.hpp"
#include "models/core/errors.hpp"

namespace linkwave {
namespace {

using capture::event;
using capture::event_kind;

/// Kills the program unless it has been waited for.
class running_program {
 public:
  explicit running_program(const program_call& call) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
    events_ = ends[0];
    fcntl(events_, F_SETPIPE_SZ, 1 << 20);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], capture::event_descriptor);
    if (call.diverts_output) {
      posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    }
    std::vector<std::string> command = call.arguments;
    command.insert(command.begin(), std::filesystem::path(call.name).stem());
    // The libraries then stay put too. Containers may forbid it, and few programs can tell.
    personality(ADDR_NO_RANDOMIZE);
    const int error = posix_spawn(&id_, call.program.c_str(), &actions, nullptr,
                                  argument_pointers(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
      throw std::system_error(error, std::generic_category(),
                              "cannot run " + call.program.string());
    }
  }
  running_program(const running_program&) = delete;
  running_program& operator=(const running_program&) = delete;
  ~running_program() {
    if (id_ != 0 && kill(id_, SIGKILL) == 0) wait();
    close(events_);
  }

  /// Fills the buffer, unless the program ends first. Returns the count of events.
  std::size_t read_events(std::span<event> buffer) const {
    const std::span<std::byte> bytes = std::as_writable_bytes(buffer);
    std::size_t filled = 0;
    while (filled < bytes.size()) {
      if (stop_requested()) throw interruption();
      pollfd watched{events_, POLLIN, 0};
      if (poll(&watched, 1, 100) <= 0) continue;
      const ssize_t more = read(events_, bytes.data() + filled, bytes.size() - filled);
      if (more <= 0) break;
      filled += more;
    }
    return filled / sizeof(event);
  }

  int wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return status;
  }

 private:
  pid_t id_ = 0;
  int events_ = -1;
};

void check_ending(const std::string& name, int status, const capture::trace_builder& builder) {
  if (builder.ending() == event_kind::deadlock) {
    throw limit_error(name + ": the program deadlocked, so there is no trace" + builder.message());
  }
  if (builder.ending() == event_kind::refusal) throw value_error(builder.message());
  if (WIFSIGNALED(status)) {
    throw value_error(
        fmt::format("was killed by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status))));
  }
  if (status != 0) throw value_error(fmt::format("exited with status {}", WEXITSTATUS(status)));
  if (!builder.ending()) throw value_error("ended without returning from main or calling exit");
}

}  // namespace

void record_run(const program_call& call, capture::trace_builder& builder) {
  running_program program(call);
  progress_line progress;
  std::vector<event> events(4096);
  try {
    while (const std::size_t count = program.read_events(events)) {
      builder.take(std::span(events).first(count));
      if (!progress.is_due()) continue;
      progress.show(fmt::format("{} references", fmt::group_digits(builder.references())), {});
    }
    const int status = program.wait();
    if (stop_requested()) throw interruption();
    check_ending(call.name, status, builder);
  } catch (const value_error& error) {
    throw input_error(call.name, fmt::format("the program {}, so there is no trace", error.what()));
  }
}

}  // namespace linkwave
