#include "workloads/software/cluster/application.hpp"

#include <fmt/core.h>

namespace linkwave::cluster {

void application::prepare(const host& any, instruments& /*owner*/) {
  for (const auto& each : programs_) {
    if (each.node < any.nodes()) continue;
    throw value_error(fmt::format("{} starts on node {}, and the machine has nodes 0 to {}",
                                  each.name, each.node, any.nodes() - 1));
  }
  for (const auto& each : files_) any.require_disk_on(each.node);
}

void application::launch(host& node) {
  for (auto& each : files_) {
    if (each.node == node.address()) node.files.install(each.name, std::move(each.content));
  }
  for (const auto& each : programs_) {
    const auto& [kind, code] = each.content;
    if (each.node == node.address()) node.processes.spawn(each.name, kind, code);
  }
}

}  // namespace linkwave::cluster
