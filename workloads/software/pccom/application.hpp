// A workload for PCCOM: a host program on the server, and a node program on every worker. The run
// waits for the host and for the nodes that it enrolls.
#pragma once

#include "workloads/software/cluster/application.hpp"
#include "workloads/software/pccom/session.hpp"

namespace linkwave::pccom {

class application : public cluster::application {
 public:
  explicit application(const site& where, const settings& choices = {});

  /// Writes CONFIG.H: NUMPRO, and for explicit enrollment each process's PC. By default it asks for
  /// every worker. Throws value_error.
  void configure(std::uint32_t processes, const std::vector<std::uint32_t>& cpus = {});
  void start_host(std::function<void(host_session&)> code);
  void start_nodes(const std::function<void(node_session&)>& code);

 private:
  settings settings_;
};

}  // namespace linkwave::pccom
