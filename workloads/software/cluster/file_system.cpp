#include "workloads/software/cluster/file_system.hpp"

#include <fmt/core.h>

#include "workloads/software/cluster/host.hpp"

namespace linkwave::cluster {
namespace {

constexpr std::uint64_t longest_access = mebibytes(1).value;

}  // namespace

void file_system::install(const std::string& path, blob content) {
  erase(path);
  file& made = grow(path, content.size());
  made.content = std::move(content);
}

const blob* file_system::find(const std::string& path) const {
  const auto found = files_.find(path);
  return found == files_.end() ? nullptr : &found->second.content;
}

std::vector<std::string> file_system::list(const std::string& prefix) const {
  std::vector<std::string> paths;
  for (auto each = files_.lower_bound(prefix);
       each != files_.end() && each->first.starts_with(prefix); ++each) {
    paths.push_back(each->first);
  }
  return paths;
}

std::optional<blob> file_system::read(process& self, const std::string& path, std::uint64_t offset,
                                      std::uint64_t length) {
  const auto found = files_.find(path);
  if (found == files_.end()) return std::nullopt;
  blob part = found->second.content.slice(offset, length);
  access(self, block_command::read, found->second.position + offset, part.size());
  return part;
}

std::uint64_t file_system::write(process& self, const std::string& path, std::uint64_t offset,
                                 const blob& part) {
  const auto start = [&] {
    if (offset != end_of_file) return offset;
    return find(path) == nullptr ? 0 : find(path)->size();
  };
  const auto found = files_.find(path);
  const bool is_new = found == files_.end();
  access(self, block_command::write, (is_new ? frontier_ : found->second.position) + start(),
         part.size());
  if (is_new) update_directory(self);
  const std::uint64_t at = start();
  blob& content = grow(path, at + part.size()).content;
  content.overwrite(at, part);
  changed.notify_all(processes_);
  return content.size();
}

bool file_system::rename(process& self, const std::string& from, const std::string& to) {
  update_directory(self);
  auto entry = files_.extract(from);
  if (entry.empty()) return false;
  erase(to);
  entry.key() = to;
  files_.insert(std::move(entry));
  changed.notify_all(processes_);
  return true;
}

bool file_system::remove(process& self, const std::string& path) {
  if (find(path) == nullptr) return false;
  update_directory(self);
  erase(path);
  changed.notify_all(processes_);
  return true;
}

void file_system::erase(const std::string& path) {
  if (const auto entry = files_.extract(path)) used_ -= entry.mapped().content.size();
}

file_system::file& file_system::grow(const std::string& path, std::uint64_t size) {
  file& target = files_.try_emplace(path, file{{}, frontier_}).first->second;
  const std::uint64_t more = size - std::min(size, target.content.size());
  const byte_count capacity = machine_.disk_capacity();
  if (more > capacity.value - used_) {
    throw limit_error(fmt::format("the disk of node {} holds {} bytes, and has no room for {}",
                                  processes_.node().address(), capacity.value, quote(path)));
  }
  used_ += more;
  frontier_ += divide_up<std::uint64_t>(more, sector_bytes) * sector_bytes;
  return target;
}

void file_system::update_directory(process& self) {
  access(self, block_command::write, 0, sector_bytes);
}

void file_system::access(process& self, block_command command, std::uint64_t position,
                         std::uint64_t length) {
  const std::uint64_t capacity = machine_.disk_capacity().value;
  while (length > 0) {
    position %= capacity;
    const std::uint64_t size = std::min({length, longest_access, capacity - position});
    waiting_.insert(self.id());
    machine_.start_disk({.command = command,
                         .offset = position,
                         .size = static_cast<std::uint32_t>(size),
                         .tag = self.id()});
    while (waiting_.contains(self.id())) self.park("the disk");
    position += size;
    length -= size;
  }
}

void file_system::completed(const block_request& request) {
  waiting_.erase(request.tag);
  processes_.wake(request.tag);
}

}  // namespace linkwave::cluster
