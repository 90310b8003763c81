#include "platforms/netlist/built_ins.hpp"

#include "models/coherence/optnet_controller.hpp"
#include "models/cpu/processor.hpp"
#include "models/memory/cache.hpp"
#include "models/memory/memory_module.hpp"
#include "models/memory/write_buffer.hpp"
#include "models/optical/fiber_ring.hpp"
#include "models/optical/receiver.hpp"
#include "models/optical/star_coupler.hpp"
#include "models/optical/transmitter.hpp"
#include "workloads/apps/gauss.hpp"
#include "workloads/apps/radix.hpp"
#include "workloads/apps/sor.hpp"

namespace linkwave {
namespace {

void add_models(catalog<component>& models) {
  models.add<processor>("processor", "An in-order processor that executes a workload");
  models.add<cache>("cache", "A blocking set-associative cache, at any level");
  models.add<write_buffer>("write_buffer", "A coalescing write buffer that reads may pass");
  models.add<memory_module>("memory", "A memory module that serves accesses in order");
  models.add<optnet_controller>("optnet_controller",
                                "The update protocol of OPTNET, and with a ring of NetCache");
  models.add<transmitter>("transmitter", "A fixed WDM transmitter, with its access policy");
  models.add<fixed_receiver>("fixed_receiver", "A WDM receiver for one wavelength");
  models.add<tunable_receiver>("tunable_receiver", "A WDM receiver that tunes over a band");
  models.add<star_coupler>("wdm_star", "A passive star coupler, with statistics for each channel");
  models.add<fiber_ring>("fiber_ring", "A fiber delay line that serves as a shared cache");
}

void add_workloads(catalog<workload>& workloads) {
  workloads.add<gauss>("gauss", "Unblocked Gaussian elimination");
  workloads.add<radix>("radix", "Parallel radix sort");
  workloads.add<sor>("sor", "Red-black successive over-relaxation");
}

}  // namespace

const registry& built_ins() {
  static const registry all = [] {
    registry made;
    add_models(made.models);
    add_workloads(made.workloads);
    return made;
  }();
  return all;
}

}  // namespace linkwave
