#include "workloads/software/sgpc/application.hpp"

#include "workloads/software/sgpc/servproc.hpp"

namespace linkwave::sgpc {

void settings::declare(parameter_list& parameters) {
  parameters.add("launch_time", launch_time, 0s, 1h, "A host's processor time to start a module");
  parameters.add("timeout", timeout, 1ms, 1h, "A ServProc that is silent so long has crashed");
  parameters.add("check_period", check_period, 1ms, 1h, "Between checks of hosts and origins");
  parameters.add("poll_period", poll_period, 1ms, 1h, "Between an application's questions");
  parameters.add("most_modules", most_modules, 1, 1000, "That a ServProc exports, or imports");
}

module_counts::module_counts(instruments& owner)
    : accepted(owner, "modules", "modules", "Modules that ServProcs have accepted"),
      migrated(owner, "migrations", "modules", "Starts on another station than the origin"),
      repeated(owner, "reexecutions", "modules", "Times that a module was lost, and placed again"),
      failed(owner, "failed_modules", "modules", "Modules that ended in an error"),
      canceled(owner, "canceled_modules", "modules", "Modules killed since their origin crashed") {}

application::application(const site& where, const settings& choices)
    : cluster::application(where), site_{choices, server()}, servers_(workers()) {
  constexpr std::uint32_t most_stations = 70;
  if (workers() > most_stations) throw value_error("SGPC has at most 70 stations");
}

application::~application() = default;

void application::add_executable(const std::string& path, byte_count size, executable code) {
  install(server(), path, {.filler = size.value});
  site_.executables[path] = std::move(code);
}

void application::start_session_on(std::uint32_t station, std::function<void(interf_pc&)> code,
                                   cluster::role kind) {
  const auto session = [this, code = std::move(code)](process& self) {
    self.hold_run();
    interf_pc library(self, site_);
    code(library);
  };
  start_on(station, "the SGPC application", session, kind);
}

void application::prepare(const cluster::host& any, instruments& owner) {
  cluster::application::prepare(any, owner);
  any.require_disk_on(server());
  site_.counts.emplace(owner);
}

void application::boot(cluster::host& node) {
  if (node.address() < workers())
    servers_[node.address()] = std::make_unique<servproc>(node, site_);
}

std::string application::run_directly(process& self, const module_request& request) const {
  module_context context(self, request, server());
  context.read(request.path);
  site_.executables.at(request.path)(context);
  return context.output;
}

}  // namespace linkwave::sgpc
