#include "workloads/software/sgpc/module.hpp"

#include "workloads/software/cluster/volume.hpp"

namespace linkwave::sgpc {
namespace {

template <class Operation>
auto on_hard_mount(process& self, std::uint32_t server, Operation operation) {
  cluster::volume files(self, server);
  for (std::optional<process::polling> waiting;; self.sleep(1s)) {
    try {
      return operation(files);
    } catch (const cluster::volume_error&) {
      if (!waiting) waiting.emplace(self, "the file server");
    }
  }
}

}  // namespace

std::optional<cluster::blob> module_context::read(const std::string& path) {
  return on_hard_mount(self, file_server_,
                       [&](cluster::volume& files) { return files.read(path); });
}

void module_context::write(const std::string& path, const cluster::blob& content) {
  on_hard_mount(self, file_server_, [&](cluster::volume& files) {
    files.remove(path);
    files.write(path, 0, content);
  });
}

}  // namespace linkwave::sgpc
