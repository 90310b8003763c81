// InterfPC, the library through which an application uses its own station's ServProc. An object of
// it is a session, from clnt_proc_coop to fim_proc_coop. The operations keep their own names.
// Source: the SGPC dissertation, section 3.8.
#pragma once

#include "workloads/software/sgpc/site_rules.hpp"

namespace linkwave::sgpc {

class interf_pc {
 public:
  interf_pc(process& caller, const site_rules& site);

  answer<std::vector<std::uint32_t>> listahosts() { return ask(LISTAHOSTS, {}); }
  answer<host_info> pedeinfhost(std::uint32_t station) { return ask(PEDEINFHOST, station); }
  answer<module_id> execmod(module_request module);
  answer<module_id> execmodhost(module_request module, std::uint32_t station);
  answer<std::vector<module_id>> listamods() { return ask(LISTAMODS, {}); }
  /// A module whose end has been told is forgotten.
  answer<module_info> pedeinfmod(const module_id& id) { return ask(PEDEINFMOD, id); }
  answer<std::string> inferro(error code) { return ask(INFERRO, code); }

  /// Not InterfPC's own. The first polls `pedeinfmod` until the module has ended.
  answer<module_info> wait(const module_id& id);
  std::string output_of(const module_info& module);
  /// Runs the modules, as many at once as the table holds. Throws limit_error if one fails.
  std::vector<module_info> run_all(const std::vector<module_request>& modules);

  process& self;
  /// A module that is given no environment inherits this.
  std::vector<std::string> environment;

 private:
  template <class Request, class Value>
  answer<Value> ask(procedure<Request, answer<Value>> service,
                    const std::type_identity_t<Request>& request) {
    cluster::host& node = self.node();
    return node.rpc.call(self, node.address(), service, request)
        .value_or(answer<Value>{.code = error::no_client});
  }
  module_request completed(module_request module) const;

  const site_rules& site_;
};

}  // namespace linkwave::sgpc
