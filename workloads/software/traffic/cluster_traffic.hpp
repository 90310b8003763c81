// Traffic straight onto each worker's transport, with no software costs. The run goes on until it
// has all arrived, so one that saturates the network ends too.
#pragma once

#include "workloads/software/cluster/application.hpp"
#include "workloads/software/traffic/generator.hpp"

namespace linkwave::traffic {

class cluster_traffic : public form<cluster::application> {
 public:
  cluster_traffic(const settings& chosen, const site& where);

  void prepare(const cluster::host& any, instruments& owner) override;
  void boot(cluster::host& node) override;

 private:
  void send(cluster::process& self);
  void await_the_rest(cluster::process& self);

  settings chosen_;
  site where_;
  std::vector<cluster::condition> all_arrived_{workers()};
  sim_time last_arrival_{};
};

}  // namespace linkwave::traffic
