#include "workloads/software/sgpc/interf_pc.hpp"

#include <fmt/core.h>

namespace linkwave::sgpc {

interf_pc::interf_pc(process& caller, const site_rules& site) : self(caller), site_(site) {
  ask(PEDEIDSERVPROC, {});
}

module_request interf_pc::completed(module_request module) const {
  if (module.environment.empty()) module.environment = environment;
  return module;
}

answer<module_id> interf_pc::execmod(module_request module) {
  return ask(EXECMOD, completed(std::move(module)));
}

answer<module_id> interf_pc::execmodhost(module_request module, std::uint32_t station) {
  return ask(EXECMODHOST, {completed(std::move(module)), station});
}

answer<module_info> interf_pc::wait(const module_id& id) {
  const process::polling waiting(self, fmt::format("module {} to end", id.number));
  for (;; self.sleep(site_.choices.poll_period)) {
    answer<module_info> reply = pedeinfmod(id);
    if (!reply || !reply.value.is_active()) return reply;
  }
}

std::string interf_pc::output_of(const module_info& module) {
  module_context files(self, {}, site_.file_server);
  return files.read(module.output()).value_or(cluster::blob{}).text();
}

std::vector<module_info> interf_pc::run_all(const std::vector<module_request>& modules) {
  std::vector<module_id> started;
  std::vector<module_info> ended;
  const auto require = [](error code, const module_request& module) {
    if (code == error::none) return;
    throw limit_error(fmt::format("the module {} has failed: {}", module.path, explain(code)));
  };
  while (ended.size() < modules.size()) {
    if (started.size() < std::min(modules.size(), ended.size() + site_.choices.most_modules)) {
      const answer<module_id> reply = execmod(modules[started.size()]);
      require(reply.code, modules[started.size()]);
      started.push_back(reply.value);
    } else {
      const answer<module_info> reply = wait(started[ended.size()]);
      require(reply ? reply.value.cause : reply.code, modules[ended.size()]);
      ended.push_back(reply.value);
    }
  }
  return ended;
}

}  // namespace linkwave::sgpc
