#include "workloads/software/crux/server.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace linkwave::crux {
namespace {

constexpr std::int64_t first_descriptor = 3;
constexpr std::int64_t largest_file = std::int64_t{1} << 30U;

}  // namespace

void unix_server::run() {
  for (call_request request{};;) {
    const std::uint32_t node = self_.ReceiveAny(bytes_of(request));
    request.path.back() = '\0';
    serve(node, request.pid == 0 ? add_process() : processes_.at(request.pid), request);
  }
}

unix_server::process_entry& unix_server::add_process() {
  ++last_pid_;
  return processes_.emplace(last_pid_, process_entry{last_pid_}).first->second;
}

void unix_server::serve(std::uint32_t node, process_entry& caller, const call_request& request) {
  const auto found = caller.files.find(request.file);
  open_file* file = found == caller.files.end() ? nullptr : found->second.get();
  switch (request.call) {
    case system_call::open:
      return reply(node, caller, open(caller, request));
    case system_call::close:
      return reply(node, caller, caller.files.erase(request.file) == 0 ? -EBADF : 0);
    case system_call::lseek:
      return reply(node, caller, lseek(file, request));
    case system_call::read:
      return read(node, caller, file, request.amount);
    case system_call::write:
      return reply(node, caller, write(node, file, request.amount));
    case system_call::fork:
      return reply(node, caller, fork(caller));
    case system_call::exec:
      return exec(node, caller, request.path.data());
    case system_call::wait:
      caller.waits_on_node = node;
      return answer_wait(caller);
    case system_call::exit:
      return exit(caller, request.amount);
  }
}

void unix_server::reply(std::uint32_t node, const process_entry& caller, std::int64_t result,
                        std::int64_t detail) {
  const call_reply message{result, detail, caller.pid};
  self_.Send(node, bytes_of(message));
}

std::int64_t unix_server::open(process_entry& caller, const call_request& request) {
  const std::string path = request.path.data();
  const bool creates = (request.flags & O_CREAT) != 0;
  if (!files_.contains(path) && !creates) return -ENOENT;
  if (files_.contains(path) && creates && (request.flags & O_EXCL) != 0) return -EEXIST;
  file_content& content = files_[path];
  if ((request.flags & O_TRUNC) != 0) content.clear();
  std::int64_t descriptor = first_descriptor;
  while (caller.files.contains(descriptor)) ++descriptor;
  caller.files[descriptor] = std::make_shared<open_file>(open_file{&content, request.flags});
  return descriptor;
}

std::int64_t unix_server::lseek(open_file* file, const call_request& request) {
  if (file == nullptr) return -EBADF;
  std::int64_t base = 0;
  if (request.flags == SEEK_CUR) base = file->offset;
  if (request.flags == SEEK_END) base = std::ssize(*file->content);
  if (request.flags > SEEK_END || request.amount < -base || request.amount > largest_file - base) {
    return -EINVAL;
  }
  return file->offset = base + request.amount;
}

void unix_server::read(std::uint32_t node, const process_entry& caller, open_file* file,
                       std::int64_t count) {
  if (file == nullptr || (file->flags & O_ACCMODE) == O_WRONLY) return reply(node, caller, -EBADF);
  count = std::clamp<std::int64_t>(std::ssize(*file->content) - file->offset, 0, count);
  reply(node, caller, count);
  if (count > 0) self_.Send(node, std::span(*file->content).subspan(file->offset, count));
  file->offset += count;
}

std::int64_t unix_server::write(std::uint32_t node, open_file* file, std::int64_t count) {
  file_content data(count);
  if (count > 0) self_.Receive(node, data);
  if (file == nullptr || (file->flags & O_ACCMODE) == O_RDONLY) return -EBADF;
  if (count == 0) return 0;
  if ((file->flags & O_APPEND) != 0) file->offset = std::ssize(*file->content);
  if (file->offset + count > largest_file) return -EFBIG;
  file->content->resize(std::max(std::ssize(*file->content), file->offset + count));
  std::ranges::copy(data, file->content->begin() + file->offset);
  file->offset += count;
  return count;
}

std::int64_t unix_server::fork(process_entry& parent) {
  process_entry& child = add_process();
  child.parent = parent.pid;
  child.files = parent.files;
  ++parent.live_children;
  return child.pid;
}

void unix_server::exec(std::uint32_t node, const process_entry& caller, const std::string& path) {
  const auto found = files_.find(path);
  if (found == files_.end()) return reply(node, caller, -ENOENT);
  reply(node, caller, std::ssize(found->second));
  self_.Send(node, found->second);
}

/// The reply to `wait` is held back while the parent has only live children.
void unix_server::answer_wait(process_entry& parent) {
  if (!parent.waits_on_node || (parent.ended_children.empty() && parent.live_children > 0)) return;
  const std::uint32_t node = *std::exchange(parent.waits_on_node, std::nullopt);
  if (parent.ended_children.empty()) return reply(node, parent, -ECHILD);
  reply(node, parent, parent.ended_children.front().result, parent.ended_children.front().detail);
  parent.ended_children.pop_front();
}

void unix_server::exit(const process_entry& child, std::int64_t status) {
  const auto ended = processes_.extract(child.pid);
  const auto parent = processes_.find(ended.mapped().parent);
  if (parent == processes_.end()) return;
  --parent->second.live_children;
  parent->second.ended_children.push_back({ended.key(), status});
  answer_wait(parent->second);
}

}  // namespace linkwave::crux
