// What all the ServProcs of a network share: their settings, the executables and the statistics.
#pragma once

#include "workloads/software/cluster/application.hpp"
#include "workloads/software/sgpc/module.hpp"

namespace linkwave::sgpc {

struct settings {
  /// Fitted to variant D of Figure 4.6. The other times are assumed.
  sim_time launch_time = 1100ms;
  sim_time timeout = 25s;
  sim_time check_period = 10s;
  sim_time poll_period = 250ms;
  std::uint32_t most_modules = 20;

  void declare(parameter_list& parameters);
};

struct module_counts {
  explicit module_counts(instruments& owner);

  cluster::headline_counter accepted;
  cluster::headline_counter migrated;
  cluster::headline_counter repeated;
  cluster::headline_counter failed;
  cluster::headline_counter canceled;
};

struct site_rules {
  settings choices;
  std::uint32_t file_server;
  std::map<std::string, executable> executables;
  std::optional<module_counts> counts;
};

}  // namespace linkwave::sgpc
