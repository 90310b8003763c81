#include "models/cluster/fault_injector.hpp"
#include "models/cluster/reliable_transport.hpp"
#include "models/ethernet/frame_switch.hpp"
#include "models/ethernet/network_interface.hpp"
#include "models/ethernet/shared_segment.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "workloads/software/cluster/node.hpp"
#include "workloads/software/jcl/median_filter.hpp"
#include "workloads/software/pccom/master_slave.hpp"
#include "workloads/software/sgpc/distributed_make.hpp"
#include "workloads/software/sgpc/primes.hpp"

namespace linkwave {

void add_cluster(registry& all) {
  catalog<component>& models = all.models;
  models.add<ethernet::network_interface>("ethernet_interface", "An Ethernet interface");
  models.add<ethernet::shared_segment>("ethernet_segment", "A shared segment with CSMA/CD");
  models.add<ethernet::frame_switch>("ethernet_switch", "A store-and-forward Ethernet switch");
  models.add<cluster::reliable_transport>("transport", "Reliable messages, in the manner of TCP");
  models.add<cluster::fault_injector>("fault_injector", "A node's crashes, and its link's losses");
  models.add<cluster::node>("cluster_node", "A computer with time-shared cores, RPC and files");

  catalog<workload>& workloads = all.workloads;
  workloads.add<sgpc::primes>("primes", "Primes in three intervals, as SGPC modules");
  workloads.add<sgpc::distributed_make>("distributed_make", "Compilations as SGPC modules");
  workloads.add<jcl::median_filter>("median_filter", "An image's median filter, as JCL tasks");
  workloads.add<pccom::master_slave>("master_slave", "The PCCOM paper's example program");
}

}  // namespace linkwave
