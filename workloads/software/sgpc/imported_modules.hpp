// The modules that run on a ServProc's own station. It starts them, reports their ends to their
// origins, and cancels those whose origin has crashed.
// Source: the SGPC dissertation, sections 3.5 to 3.7.
#pragma once

#include <list>

#include "workloads/software/sgpc/station_table.hpp"

namespace linkwave::sgpc {

class imported_modules {
 public:
  imported_modules(cluster::host& node, site_rules& site, station_table& stations)
      : node_(node), site_(site), stations_(stations) {}

  answer<execution> launch(process& self, module_info module);
  answer<module_info> tell(const module_id& id) const;
  std::vector<module_id> list() const;

  void check_origins(process& self);
  void origin_crashed(stamp origin);

 private:
  struct entry {
    module_info module;
    cluster::process_id runner = 0;
  };

  void run(process& self, module_info& module);
  void report(process& self, const module_info& module);

  cluster::host& node_;
  site_rules& site_;
  station_table& stations_;
  std::list<entry> modules_;
};

}  // namespace linkwave::sgpc
