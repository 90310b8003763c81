#include "workloads/software/sgpc/servproc.hpp"

#include <numeric>

namespace linkwave::sgpc {

servproc::servproc(cluster::host& node, site_rules& site)
    : node_(node), site_(site), stations_(node, site.choices, [this](stamp gone, error cause) {
        exported_.host_crashed(gone, cause);
        imported_.origin_crashed(gone);
      }) {
  serve_identities_and_errors();
  serve_stations();
  serve_modules();
  node.processes.spawn("ServProc", cluster::role::daemon,
                       [this](process& self) { keep_watch(self); });
}

void servproc::keep_watch(process& self) {
  stations_.install(self);
  is_installed_ = true;
  installed_.notify_all(node_.processes);
  node_.processes.spawn("ServProc", cluster::role::daemon, [this](process& seeker) {
    for (;; stations_.seek_lost(seeker)) seeker.sleep(site_.choices.check_period);
  });
  for (;;) {
    self.sleep(site_.choices.check_period);
    exported_.check_hosts(self);
    imported_.check_origins(self);
  }
}

void servproc::await_installation(process& self) {
  self.wait_until(installed_, "the installation", [this] { return is_installed_; });
}

void servproc::serve_identities_and_errors() {
  node_.rpc.serve(ENVIAIDSERVPROC, [this](process&, stamp other) {
    stations_.meet(other);
    return success(nothing{});
  });
  node_.rpc.serve(PEDEIDSERVPROC, [this](process&, nothing) { return success(nothing{}); });
  node_.rpc.serve(INFERRO, [this](process&, error code) {
    answer<std::string> reply = success(explain(code));
    if (reply.value.empty()) reply.code = error::unknown_error;
    return reply;
  });
}

void servproc::serve_stations() {
  node_.rpc.serve(LISTAHOSTS, [this](process&, nothing) {
    std::vector<std::uint32_t> all(stations_.count());
    std::iota(all.begin(), all.end(), 0);
    return success(std::move(all));
  });
  node_.rpc.serve(PEDEINFHOST, [this](process& self, std::uint32_t station) {
    if (station >= stations_.count()) {
      return answer<host_info>{stations_.identity(), error::bad_host};
    }
    stations_.refresh(self, station);
    answer<host_info> reply = success(stations_[station]);
    reply.value.imported = exported_.placed_on(station);
    return reply;
  });
}

void servproc::serve_modules() {
  node_.rpc.serve(EXECMOD, [this](process& self, module_request request) {
    await_installation(self);
    return exported_.execute(self, std::move(request), std::nullopt);
  });
  node_.rpc.serve(EXECMODHOST, [this](process& self, const auto& request) {
    await_installation(self);
    return exported_.execute(self, get<0>(request), get<1>(request));
  });
  node_.rpc.serve(EXECREMMOD, [this](process& self, module_info module) {
    return imported_.launch(self, std::move(module));
  });
  node_.rpc.serve(LISTAMODS, [this](process&, nothing) {
    std::vector<module_id> all = exported_.list();
    std::ranges::copy(imported_.list(), std::back_inserter(all));
    return success(std::move(all));
  });
  node_.rpc.serve(PEDEINFMOD, [this](process&, const module_id& id) {
    const bool is_own = id.origin == stations_.identity() && id.attempt == 0;
    return is_own ? exported_.tell(id.number) : imported_.tell(id);
  });
  node_.rpc.serve(ENVIAINFMOD, [this](process&, const module_info& report) {
    exported_.take_report(report);
    return success(nothing{});
  });
}

}  // namespace linkwave::sgpc
