#include "workloads/software/pccom/application.hpp"

#include <fmt/format.h>

#include <set>

namespace linkwave::pccom {

application::application(const site& where, const settings& choices)
    : cluster::application(where), settings_(choices) {
  for (std::uint32_t cpu = 0; cpu <= server(); ++cpu) {
    install(cpu, "IDENPC.H", cluster::blob::of_text(std::to_string(cpu)));
  }
  configure(workers());
}

void application::configure(std::uint32_t processes, const std::vector<std::uint32_t>& cpus) {
  if (processes == 0 || processes > workers()) {
    throw value_error(
        fmt::format("{} processes need as many PCs, and there are {}", processes, workers()));
  }
  const std::set<std::uint32_t> distinct(cpus.begin(), cpus.end());
  if (!cpus.empty() && (cpus.size() != processes || distinct.size() != processes ||
                        *distinct.rbegin() >= workers())) {
    throw value_error("CONFIG.H must list another worker for each process");
  }
  install(server(), "CONFIG.H",
          cluster::blob::of_text(fmt::format("{}\n{}\n", processes, fmt::join(cpus, " "))));
}

void application::start_host(std::function<void(host_session&)> code) {
  start_on(server(), "the host program", [this, code = std::move(code)](process& self) {
    host_session library(self, settings_);
    code(library);
  });
}

void application::start_nodes(const std::function<void(node_session&)>& code) {
  const auto program = [this, code](process& self) {
    node_session library(self, settings_);
    code(library);
  };
  for (std::uint32_t cpu = 0; cpu < workers(); ++cpu) {
    start_on(cpu, "the node program", program, cluster::role::task);
  }
}

}  // namespace linkwave::pccom
