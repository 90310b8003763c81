#include "workloads/software/traffic/synthetic_traffic.hpp"

#include "workloads/software/crux/node_system.hpp"
#include "workloads/software/traffic/active_traffic.hpp"
#include "workloads/software/traffic/cluster_traffic.hpp"
#include "workloads/software/traffic/crux_traffic.hpp"

namespace linkwave::traffic {

std::unique_ptr<workload> synthetic_traffic::form_for(workload_host& first) const {
  if (auto* system = dynamic_cast<crux::node_system*>(&first)) {
    return std::make_unique<crux_traffic>(chosen_, where_, *system);
  }
  if (dynamic_cast<active::node*>(&first) != nullptr) {
    return std::make_unique<active_traffic>(chosen_, where_.seed);
  }
  // A machine without a network refuses this one.
  return std::make_unique<cluster_traffic>(chosen_, where_);
}

}  // namespace linkwave::traffic
