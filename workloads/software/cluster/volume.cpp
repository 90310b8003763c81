#include "workloads/software/cluster/volume.hpp"

#include <fmt/core.h>

#include "workloads/software/cluster/host.hpp"

namespace linkwave::cluster {
namespace {

using std::string;
using std::uint64_t;

constexpr procedure<string, std::optional<uint64_t>> size_call{"file.size"};
constexpr procedure<std::tuple<string, uint64_t, uint64_t>, std::optional<blob>> read_call{
    "file.read"};
constexpr procedure<std::tuple<string, uint64_t, blob>, uint64_t> write_call{"file.write"};
constexpr procedure<std::tuple<string, string>, bool> rename_call{"file.rename"};
constexpr procedure<string, bool> remove_call{"file.remove"};

std::optional<uint64_t> size_on(const file_system& disk, const string& path) {
  const blob* content = disk.find(path);
  return content == nullptr ? std::nullopt : std::optional(content->size());
}

}  // namespace

void volume::serve(host& node) {
  file_system& disk = node.files;
  node.rpc.serve(size_call, [&disk](process&, const string& path) { return size_on(disk, path); });
  node.rpc.serve(read_call, [&disk](process& self, const auto& request) {
    const auto& [path, offset, length] = request;
    return disk.read(self, path, offset, length);
  });
  node.rpc.serve(write_call, [&disk](process& self, const auto& request) {
    const auto& [path, offset, part] = request;
    return disk.write(self, path, offset, part);
  });
  node.rpc.serve(rename_call, [&disk](process& self, const auto& request) {
    return disk.rename(self, get<0>(request), get<1>(request));
  });
  node.rpc.serve(remove_call,
                 [&disk](process& self, const string& path) { return disk.remove(self, path); });
}

volume::volume(process& self, std::uint32_t node, sim_time timeout)
    : self_(self),
      node_(node),
      timeout_(timeout),
      local_(node == self.node().address() ? &self.node().files : nullptr) {
  self.node().require_disk_on(node);
}

template <class Request, class Reply>
Reply volume::ask(procedure<Request, Reply> what, const std::type_identity_t<Request>& request) {
  std::optional<Reply> reply = self_.node().rpc.call(self_, node_, what, request, timeout_);
  if (!reply) throw volume_error(fmt::format("the disk of node {} does not answer", node_));
  return std::move(*reply);
}

std::optional<uint64_t> volume::size(const string& path) {
  return local_ != nullptr ? size_on(*local_, path) : ask(size_call, path);
}

std::optional<blob> volume::read(const string& path, uint64_t offset, uint64_t length) {
  if (local_ != nullptr) return local_->read(self_, path, offset, length);
  const uint64_t block = self_.node().settings().file_block.value;
  for (blob whole;;) {
    const uint64_t wanted = std::min(block, length - whole.size());
    const std::optional<blob> part = ask(read_call, {path, offset + whole.size(), wanted});
    if (!part) return std::nullopt;
    whole.overwrite(whole.size(), *part);
    if (part->size() < wanted || whole.size() == length) return whole;
  }
}

uint64_t volume::write(const string& path, uint64_t offset, const blob& part) {
  if (local_ != nullptr) return local_->write(self_, path, offset, part);
  if (offset == end_of_file) return ask(write_call, {path, offset, part});
  const uint64_t block = self_.node().settings().file_block.value;
  for (uint64_t done = 0;; done += block) {
    const uint64_t size = ask(write_call, {path, offset + done, part.slice(done, block)});
    if (done + block >= part.size()) return size;
  }
}

bool volume::rename(const string& from, const string& to) {
  return local_ != nullptr ? local_->rename(self_, from, to) : ask(rename_call, {from, to});
}

bool volume::remove(const string& path) {
  return local_ != nullptr ? local_->remove(self_, path) : ask(remove_call, path);
}

}  // namespace linkwave::cluster
