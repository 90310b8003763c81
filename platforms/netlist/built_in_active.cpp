#include "models/router/network_host.hpp"
#include "models/router/router.hpp"
#include "models/router/wan_link.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "workloads/software/active/echo.hpp"
#include "workloads/software/auction/auction.hpp"

namespace linkwave {

void add_active_network(registry& all) {
  all.models.add<active::router>("router", "A wide-area router, which may be programmable");
  all.models.add<active::network_host>("network_host", "A client or server of a wide-area network");
  all.models.add<active::wan_link>("wan_link", "A duplex link with a rate, a length and losses");
  all.workloads.add<active::auction>("auction",
                                     "An English auction, decided by servers or routers");
  all.workloads.add<active::echo>("echo", "Requests that a wide-area server sends back");
}

}  // namespace linkwave
