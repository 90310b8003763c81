#include "workloads/software/cluster/host.hpp"

#include <fmt/core.h>

namespace linkwave::cluster {

void host_settings::declare(parameter_list& parameters) {
  core_settings::declare(parameters);
  parameters.add("architecture", architecture, "Nodes with the same one run the same programs");
  parameters.add("message_time", message_time, "Processor time to send or receive a message");
  parameters.add("kibibyte_time", kibibyte_time, "More of that, for each KiB of it");
  parameters.add("probe_period", probe_period, 1ms, 1h,
                 "How often a caller asks whether its call is still known");
  parameters.add("file_block", file_block, bytes(128), mebibytes(16),
                 "The most that one call reads or writes of another node's file");
}

sim_time host_settings::time_to_handle(std::uint64_t length) const {
  const uint128 ticks = uint128{length} * kibibyte_time.count() / 1024;
  if (ticks > longest_run.count()) run_too_long();
  return message_time + sim_time{static_cast<std::int64_t>(ticks)};
}

void host::require_disk_on(std::uint32_t node) const {
  if (node >= nodes()) throw value_error(fmt::format("there is no node {}", node));
  if (!all_[node]->has_disk_) {
    throw value_error(fmt::format("node {} needs a disk; on `cluster`, set disks=true", node));
  }
}

}  // namespace linkwave::cluster
