#include "cli/host/process_pool.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <vector>

namespace linkwave {
namespace {

constexpr std::size_t most_output = std::size_t{64} << 20U;

[[noreturn]] void cannot_start() {
  throw std::system_error(errno, std::generic_category(), "cannot start a process");
}

/// An exception must not unwind into the parent's code, of which the child has a copy.
[[noreturn]] void be_child(pid_t parent, int pipe, const std::function<int()>& body) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(EXIT_FAILURE);
  for (const int number : {SIGINT, SIGTERM}) (void)std::signal(number, SIG_DFL);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(pipe, stream);
  const int status = body();
  (void)std::fflush(stdout);
  _exit(status);
}

}  // namespace

process_pool::~process_pool() {
  for (const child& each : children_) kill(each.id, SIGKILL);
  for (child& each : children_) reap(each);
}

void process_pool::start(const std::function<int()>& body,
                         std::function<void(const child_end&)> on_end) {
  while (children_.size() >= width_) wait_a_while();
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) cannot_start();
  const pid_t parent = getpid();
  const pid_t id = fork();
  if (id == 0) be_child(parent, ends[1], body);
  if (id < 0) cannot_start();
  close(ends[1]);
  children_.push_back({id, ends[0], std::move(on_end)});
}

void process_pool::drain() {
  while (!children_.empty()) wait_a_while();
}

void process_pool::wait_a_while() {
  std::vector<pollfd> pipes;
  pipes.reserve(children_.size());
  for (const child& each : children_) pipes.push_back({each.pipe, POLLIN, 0});
  poll(pipes.data(), pipes.size(), 100);
  on_wait_();
  auto each = children_.begin();
  for (const pollfd& pipe : pipes) {
    if (pipe.revents != 0 && !read_output(*each)) {
      child ended = std::move(*each);
      each = children_.erase(each);
      reap(ended);
      ended.on_end(ended.end);
      continue;
    }
    if (std::chrono::steady_clock::now() - each->started > timeout_) {
      each->end.timed_out = true;
      kill(each->id, SIGKILL);
    }
    ++each;
  }
}

/// Returns false at the end of the output, which is the end of the child.
bool process_pool::read_output(child& running) {
  std::array<char, 16384> block;
  const ssize_t count = read(running.pipe, block.data(), block.size());
  if (count <= 0) return false;
  if (running.end.output.size() < most_output) running.end.output.append(block.data(), count);
  return true;
}

void process_pool::reap(child& ended) {
  close(ended.pipe);
  int status = 0;
  waitpid(ended.id, &status, 0);
  ended.end.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  ended.end.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  ended.end.timed_out = ended.end.timed_out && ended.end.signal == SIGKILL;
}

std::size_t available_cores() {
  cpu_set_t cores{};
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace linkwave
