#include "workloads/software/sgpc/exported_modules.hpp"

#include <algorithm>

namespace linkwave::sgpc {

answer<module_id> exported_modules::execute(process& self, module_request request,
                                            std::optional<std::uint32_t> host) {
  const stamp own = stations_.identity();
  if (host && *host < stations_.count()) stations_.refresh(self, *host);
  if (host && (*host >= stations_.count() || !can_host(*host))) return {own, error::bad_host};
  if (!site_.executables.contains(request.path)) return {own, error::bad_module};
  if (modules_.size() >= site_.choices.most_modules) return {own, error::too_many_modules};

  const module_id id{own, ++last_number_};
  const entry module = std::make_shared<module_info>(module_info{id, std::move(request)});
  modules_[id.number] = module;
  ++site_.counts->accepted;
  place(self, *module, host);
  if (module->cause != error::none) modules_.erase(id.number);
  return {own, module->cause, id};
}

bool exported_modules::can_host(std::uint32_t station) const {
  return stations_[station].has_server &&
         stations_[station].architecture == node_.settings().architecture;
}

std::uint32_t exported_modules::placed_on(std::uint32_t station) const {
  return static_cast<std::uint32_t>(std::ranges::count_if(modules_, [&](const auto& each) {
    const module_info& module = *each.second;
    return module.is_active() && module.host.installed != never && module.host.station == station;
  }));
}

/// The fewest earlier placements, then the idlest, then this station, then the lowest number.
std::uint32_t exported_modules::choose_host(bool fresh,
                                            const std::set<std::uint32_t>& tried) const {
  const auto rank = [&](std::uint32_t station) {
    return std::tuple(tried.contains(station), fresh ? 0 : placed_on(station),
                      100 - stations_[station].idle_percent);
  };
  std::uint32_t best = node_.address();
  for (std::uint32_t station = 0; station < stations_.count(); ++station) {
    if (can_host(station) && !tried.contains(station) && rank(station) < rank(best)) best = station;
  }
  return best;
}

void exported_modules::place(process& self, module_info& module,
                             std::optional<std::uint32_t> wanted) {
  if (!wanted) stations_.survey(self, module.request.reevaluate);
  for (std::set<std::uint32_t> tried;;) {
    module.host = {};
    const std::uint32_t station = wanted ? *wanted : choose_host(module.request.reevaluate, tried);
    const error outcome = migrate(self, module, station);
    if (outcome == error::none) return;
    const bool may_have_started = outcome == error::no_service;
    const bool is_last_choice = wanted || !tried.insert(station).second;
    if (is_last_choice || (may_have_started && !module.request.repeatable)) {
      return fail(module, outcome);
    }
  }
}

error exported_modules::migrate(process& self, module_info& module, std::uint32_t station) {
  module.run = {};
  module.host = stations_[station].server;
  const auto contact = stations_.call(self, station, PEDEIDSERVPROC, {});
  if (!contact) return error::no_client;
  ++module.id.attempt;
  module.host = contact->server;
  module.run.state = module_state::migrated;
  module.migrated = self.now();
  const auto reply = stations_.call(self, station, EXECREMMOD, module);
  if (module.is_active()) {
    if (!reply || !*reply) return reply ? reply->code : error::no_service;
    module.run = reply->value;
  }
  if (station != node_.address()) ++site_.counts->migrated;
  return error::none;
}

void exported_modules::take_report(const module_info& report) {
  const auto found = modules_.find(report.id.number);
  if (found == modules_.end() || report.is_active()) return;
  module_info& module = *found->second;
  const module_state state = module.run.state;
  if (module.id != report.id ||
      (state != module_state::migrated && state != module_state::in_progress)) {
    return;
  }
  module.run = report.run;
  module.end_known = cluster::scheduler::now();
}

answer<module_info> exported_modules::tell(std::uint32_t number) {
  const auto found = modules_.find(number);
  if (found == modules_.end()) return {stations_.identity(), error::unknown_module};
  const entry module = found->second;
  if (!module->is_active()) modules_.erase(found);
  return {stations_.identity(), error::none, *module};
}

std::vector<module_id> exported_modules::list() const {
  std::vector<module_id> ids;
  ids.reserve(modules_.size());
  for (const auto& each : modules_) ids.push_back({stations_.identity(), each.first});
  return ids;
}

void exported_modules::check_hosts(process& self) {
  for (const auto& [number, module] : std::map(modules_)) {
    if (module->run.state != module_state::in_progress) continue;
    const module_id attempt = module->id;
    const auto reply = stations_.call(self, module->host.station, PEDEINFMOD, attempt);
    if (reply && *reply) {
      take_report(reply->value);
    } else if (module->id == attempt) {
      recover(module, reply ? reply->code : error::no_identity);
    }
  }
}

void exported_modules::host_crashed(stamp host, error cause) {
  for (const auto& [number, module] : modules_) {
    if (module->host == host) recover(module, cause);
  }
}

/// A module that is still being placed is the business of the process that places it.
void exported_modules::recover(const entry& module, error cause) {
  if (module->run.state != module_state::in_progress) return;
  if (!module->request.repeatable) return fail(*module, cause);
  module->run = {};
  ++site_.counts->repeated;
  node_.processes.spawn("ServProc", cluster::role::daemon,
                        [this, module](process& self) { place(self, *module, std::nullopt); });
}

void exported_modules::fail(module_info& module, error cause) {
  module.run.state = module_state::failed;
  module.cause = cause;
  module.end_known = cluster::scheduler::now();
  ++site_.counts->failed;
}

}  // namespace linkwave::sgpc
