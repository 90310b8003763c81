#include "workloads/software/sgpc/imported_modules.hpp"

#include <algorithm>

namespace linkwave::sgpc {

answer<execution> imported_modules::launch(process& self, module_info module) {
  const stamp own = stations_.identity();
  if (module.host != own) return {own, error::new_identity};
  stations_.meet(module.id.origin);
  self.compute(site_.choices.launch_time);
  if (modules_.size() >= site_.choices.most_modules) return {own, error::too_many_modules};
  module.run = {module_state::in_progress, self.now()};
  entry& made = modules_.emplace_back(entry{std::move(module)});
  made.runner = node_.processes.spawn(made.module.request.path, cluster::role::task,
                                      [this, &made](process& child) { run(child, made.module); });
  return {own, error::none, made.module.run};
}

void imported_modules::run(process& self, module_info& module) {
  module_context context(self, module.request, site_.file_server);
  context.read(module.request.path);
  const int status = site_.executables.at(module.request.path)(context);
  context.write(module.output(), cluster::blob::of_text(context.output));
  module.run = {module_state::concluded, module.run.started, self.now(), self.cpu_time(), status};
  node_.processes.spawn("ServProc", cluster::role::daemon,
                        [this, module](process& parent) { report(parent, module); });
}

/// If the report is lost, the origin finds the module gone when it next checks.
void imported_modules::report(process& self, const module_info& module) {
  stations_.call(self, module.id.origin.station, ENVIAINFMOD, module);
  modules_.remove_if([&](const entry& each) { return each.module.id == module.id; });
}

answer<module_info> imported_modules::tell(const module_id& id) const {
  const auto found =
      std::ranges::find_if(modules_, [&](const entry& each) { return each.module.id == id; });
  if (found == modules_.end()) return {stations_.identity(), error::unknown_module};
  return {stations_.identity(), error::none, found->module};
}

std::vector<module_id> imported_modules::list() const {
  std::vector<module_id> ids;
  for (const entry& each : modules_) {
    if (each.module.id.origin != stations_.identity()) ids.push_back(each.module.id);
  }
  return ids;
}

void imported_modules::check_origins(process& self) {
  for (const module_id& each : list()) {
    const auto reply = stations_.call(self, each.origin.station, PEDEIDSERVPROC, {});
    if (!reply || reply->server != each.origin) origin_crashed(each.origin);
  }
}

void imported_modules::origin_crashed(stamp origin) {
  modules_.remove_if([&](const entry& each) {
    if (each.module.id.origin != origin || !each.module.is_active()) return false;
    node_.processes.kill(each.runner);
    ++site_.counts->canceled;
    return true;
  });
}

}  // namespace linkwave::sgpc
