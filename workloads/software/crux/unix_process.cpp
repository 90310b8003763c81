#include "workloads/software/crux/unix_process.hpp"

#include <cerrno>

#include "workloads/software/crux/unix_application.hpp"

namespace linkwave::crux {
namespace {

bool is_too_long(const std::string& path) { return path.size() >= call_request{}.path.size(); }

}  // namespace

void unix_process::ask(call_request request, const std::string& path) {
  request.pid = pid_;
  std::ranges::copy(path, request.path.begin());
  kernel.Send(system_.server(), bytes_of(request));
}

call_reply unix_process::answer() {
  call_reply reply{};
  kernel.Receive(system_.server(), bytes_of(reply));
  pid_ = static_cast<std::int32_t>(reply.pid);
  return reply;
}

call_reply unix_process::call(const call_request& request, const std::string& path) {
  ask(request, path);
  return answer();
}

int unix_process::open(const std::string& path, int flags) {
  if (is_too_long(path)) return -ENAMETOOLONG;
  return static_cast<int>(
      call({system_call::open, static_cast<std::uint16_t>(flags)}, path).result);
}

int unix_process::close(int file) {
  return static_cast<int>(call({.call = system_call::close, .file = file}).result);
}

std::int64_t unix_process::lseek(int file, std::int64_t offset, int whence) {
  return call({system_call::lseek, static_cast<std::uint16_t>(whence), 0, file, offset}).result;
}

std::int64_t unix_process::read(int file, std::span<std::byte> into) {
  const std::int64_t count = call({system_call::read, 0, 0, file, std::ssize(into)}).result;
  if (count > 0) kernel.Receive(system_.server(), into.first(count));
  return count;
}

std::int64_t unix_process::write(int file, std::span<const std::byte> from) {
  ask({system_call::write, 0, 0, file, std::ssize(from)});
  if (!from.empty()) kernel.Send(system_.server(), from);
  return answer().result;
}

int unix_process::fork(unix_program child, std::uint64_t image_bytes) {
  const std::optional<std::uint32_t> node = kernel.AllocateAny();
  if (!node) return -EAGAIN;
  const auto pid = static_cast<std::int32_t>(call({system_call::fork}).result);
  const auto start = [&system = system_, child = std::move(child), pid](process& self) {
    unix_process forked(self, system, pid);
    forked.exit(child(forked));
  };
  kernel.CreateProcess(*node, start, image_bytes);
  return pid;
}

int unix_process::exec(const std::string& path) {
  if (is_too_long(path)) return -ENAMETOOLONG;
  const std::int64_t size = call({system_call::exec}, path).result;
  if (size < 0) return static_cast<int>(size);
  std::vector<std::byte> image(size);
  kernel.Receive(system_.server(), image);
  const unix_program* code = system_.program_in(image);
  if (code == nullptr) return -ENOEXEC;
  exit((*code)(*this));
}

int unix_process::wait(int& status) {
  const call_reply reply = call({system_call::wait});
  if (reply.result > 0) status = static_cast<int>(reply.detail);
  return static_cast<int>(reply.result);
}

void unix_process::exit(int status) {
  ask({.call = system_call::exit, .amount = status});
  kernel.RemoveProcess();
  std::terminate();
}

}  // namespace linkwave::crux
