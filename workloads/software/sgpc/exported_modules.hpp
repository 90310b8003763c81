// The modules that a ServProc has been asked to run: it chooses their hosts, follows them through
// their life cycle, and runs them again when a host crashes.
// Source: the SGPC dissertation, sections 2.4, 3.3, 3.4 and 3.7.
#pragma once

#include <set>

#include "workloads/software/sgpc/station_table.hpp"

namespace linkwave::sgpc {

class exported_modules {
 public:
  exported_modules(cluster::host& node, site_rules& site, station_table& stations)
      : node_(node), site_(site), stations_(stations) {}

  answer<module_id> execute(process& self, module_request request,
                            std::optional<std::uint32_t> host);
  /// Once the application has been told of a module's end, the module is forgotten.
  answer<module_info> tell(std::uint32_t number);
  /// Only a report on the latest attempt counts.
  void take_report(const module_info& report);
  std::vector<module_id> list() const;
  std::uint32_t placed_on(std::uint32_t station) const;

  void check_hosts(process& self);
  void host_crashed(stamp host, error cause);

 private:
  using entry = std::shared_ptr<module_info>;

  bool can_host(std::uint32_t station) const;
  std::uint32_t choose_host(bool fresh, const std::set<std::uint32_t>& tried) const;
  void place(process& self, module_info& module, std::optional<std::uint32_t> wanted);
  error migrate(process& self, module_info& module, std::uint32_t station);
  void recover(const entry& module, error cause);
  void fail(module_info& module, error cause);

  cluster::host& node_;
  site_rules& site_;
  station_table& stations_;
  std::map<std::uint32_t, entry> modules_;
  std::uint32_t last_number_ = 0;
};

}  // namespace linkwave::sgpc
