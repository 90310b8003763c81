// The CRUX library: UNIX's calls, as messages to the server. They return minus an errno on failure,
// and take the flags of <fcntl.h> and <unistd.h>. Source: Alves da Silva (1996), section 5.2.4.
#pragma once

#include <string>

#include "workloads/software/crux/process.hpp"
#include "workloads/software/crux/server_protocol.hpp"

namespace linkwave::crux {

class unix_application;
class unix_process;
/// It returns its exit status.
using unix_program = std::function<int(unix_process&)>;

class unix_process {
 public:
  unix_process(process& self, unix_application& system, std::int32_t pid = 0)
      : kernel(self), system_(system), pid_(pid) {}

  int open(const std::string& path, int flags);
  int close(int file);
  std::int64_t lseek(int file, std::int64_t offset, int whence);
  std::int64_t read(int file, std::span<std::byte> into);
  std::int64_t write(int file, std::span<const std::byte> from);

  /// A C++ stack cannot be copied, so the child runs `child`, on a free worker and with this
  /// process's open files. Returns its pid.
  int fork(unix_program child, std::uint64_t image_bytes = 500);
  /// Loads an installed program from the server and runs it. Returns only on failure.
  int exec(const std::string& path);
  /// Returns the pid of a child that has ended.
  int wait(int& status);
  [[noreturn]] void exit(int status);

  /// The microkernel's own calls.
  process& kernel;

 private:
  void ask(call_request request, const std::string& path = "");
  call_reply answer();
  call_reply call(const call_request& request, const std::string& path = "");

  unix_application& system_;
  std::int32_t pid_;
};

}  // namespace linkwave::crux
