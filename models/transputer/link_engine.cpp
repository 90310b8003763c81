#include "models/transputer/link_engine.hpp"

#include "models/transputer/block_engine.hpp"
#include "models/transputer/serial_engine.hpp"

namespace linkwave {

std::unique_ptr<byte_stream> make_link_engine(component& owner, link_port& port, stream_host& host,
                                              const handshake_bits& delays) {
  const link_timing timing(port.settings(), delays);
  if (port.settings().level == link_level::pin) {
    return std::make_unique<serial_engine>(owner, port, host, timing);
  }
  return std::make_unique<block_engine>(port, host, timing);
}

}  // namespace linkwave
