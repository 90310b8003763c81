#include "models/protocols/io.hpp"

#include <fmt/core.h>

namespace linkwave {

void no_such_port(std::uint16_t port) {
  throw std::runtime_error(fmt::format("no device takes this access to I/O port {:#x}", port));
}

sim_time io_protocol::forward::in_block(std::uint16_t port, const polled_block& /*block*/,
                                        polling_cost /*cost*/, sim_time /*now*/) {
  no_such_port(port);
}

sim_time io_protocol::forward::out_block(std::uint16_t port, const polled_block& /*block*/,
                                         polling_cost /*cost*/, sim_time /*now*/) {
  no_such_port(port);
}

}  // namespace linkwave
