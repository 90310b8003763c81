// One node of a cluster, as software sees it: its processes, remote calls and files.
#pragma once

#include <span>

#include "workloads/software/cluster/file_system.hpp"
#include "workloads/software/cluster/rpc.hpp"
#include "workloads/software/cluster/scheduler.hpp"

namespace linkwave::cluster {

struct host_settings : core_settings {
  std::string architecture = "any";
  sim_time message_time{};
  sim_time kibibyte_time{};
  sim_time probe_period = 5s;
  byte_count file_block = kibibytes(8);

  void declare(parameter_list& parameters);
  /// The processor time to send or to receive a message.
  sim_time time_to_handle(std::uint64_t length) const;
};

class host {
 public:
  host(hardware& machine, instruments& owner, const host_settings& settings, bool has_disk)
      : processes(*this, machine, owner, settings),
        rpc(*this, machine),
        files(processes, machine),
        settings_(settings),
        has_disk_(has_disk) {}

  /// The workers are numbered first, and then the servers.
  std::uint32_t address() const { return address_; }
  std::uint32_t nodes() const { return static_cast<std::uint32_t>(all_.size()); }
  const host_settings& settings() const { return settings_; }
  const host_settings& settings_of(std::uint32_t node) const { return all_[node]->settings_; }
  /// Throws value_error unless there is such a node, with a disk.
  void require_disk_on(std::uint32_t node) const;

  /// For the node.
  void join(std::uint32_t address, std::span<host* const> all) {
    address_ = address;
    all_ = all;
  }

  scheduler processes;
  rpc_endpoint rpc;
  /// Only for a node with a disk.
  file_system files;

 private:
  const host_settings& settings_;
  bool has_disk_;
  std::uint32_t address_ = 0;
  std::span<host* const> all_;
};

}  // namespace linkwave::cluster
