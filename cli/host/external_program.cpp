#include "cli/host/external_program.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <cstring>

#include "cli/host/atomic_file.hpp"

namespace linkwave {
namespace {

/// Unlike a pipe, it never fills, so nobody has to read while the program runs.
class memory_file {
 public:
  memory_file() = default;
  memory_file(const memory_file&) = delete;
  memory_file& operator=(const memory_file&) = delete;
  ~memory_file() { close(descriptor); }

  std::string path() const { return fmt::format("/proc/self/fd/{}", descriptor); }

  const int descriptor = memfd_create("linkwave", MFD_CLOEXEC);
};

}  // namespace

std::vector<char*> argument_pointers(std::vector<std::string>& command) {
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  return arguments;
}

std::string output_of(std::vector<std::string> command, const std::string& input) {
  const std::array<memory_file, 3> streams;
  output_file given(streams[STDIN_FILENO].path());
  given.write(input);
  given.close();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor, stream);
  }
  const std::vector<char*> arguments = argument_pointers(command);
  pid_t id = 0;
  const int error = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw program_error(fmt::format("cannot run {}: {}", command[0],
                                    error == ENOENT ? "it is not on PATH" : std::strerror(error)));
  }
  int status = 0;
  waitpid(id, &status, 0);
  if (status != 0) {
    throw program_error(command[0] +
                        " failed: " + boost::trim_copy(file_text(streams[STDERR_FILENO].path())));
  }
  return file_text(streams[STDOUT_FILENO].path());
}

}  // namespace linkwave
