// A node's disk, as a process on any node sees it. Every node that has a disk serves it, as with
// NFS or NetWare Lite: a call for each block, one at a time, and no cache at the client.
#pragma once

#include "workloads/software/cluster/file_system.hpp"
#include "workloads/software/cluster/rpc.hpp"

namespace linkwave::cluster {

/// The node that has the disk did not answer.
class volume_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The calls are those of `file_system`, and throw volume_error.
class volume {
 public:
  /// Throws value_error if the node has no disk.
  volume(process& self, std::uint32_t node, sim_time timeout = never);

  std::optional<std::uint64_t> size(const std::string& path);
  std::optional<blob> read(const std::string& path, std::uint64_t offset = 0,
                           std::uint64_t length = end_of_file);
  /// A write at `end_of_file` is one call, so those of several nodes do not mix.
  std::uint64_t write(const std::string& path, std::uint64_t offset, const blob& part);
  bool rename(const std::string& from, const std::string& to);
  bool remove(const std::string& path);

  /// Offers the node's disk to the others.
  static void serve(host& node);

 private:
  template <class Request, class Reply>
  Reply ask(procedure<Request, Reply> what, const std::type_identity_t<Request>& request);

  process& self_;
  std::uint32_t node_;
  sim_time timeout_;
  file_system* local_;
};

}  // namespace linkwave::cluster
