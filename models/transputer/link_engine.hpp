// The INMOS link protocol, as every chip speaks it. A data packet is 1, 1, eight bits from the
// least significant, and 0. An acknowledge is 1, 0, and goes out once the host has taken the byte.
// One byte is outstanding. The chips are written against `byte_stream`, and do not see the level.
#pragma once

#include <memory>

#include "models/protocols/link.hpp"
#include "models/transputer/byte_stream.hpp"

namespace linkwave {

/// A chip's own delays in the handshake, in bit times. The first and last are the middles of the
/// ranges in the IMS C011's data sheet. The other two are assumptions.
struct handshake_bits {
  double offer_to_packet = 1.65;
  double packet_to_host = 0.5;
  double take_to_acknowledge = 0.8;
  double acknowledge_to_host = 1.75;
};

/// The two legs of a byte's handshake over a bare wire.
struct link_timing {
  link_timing(const link_settings& link, const handshake_bits& delays)
      : bit(link.bits(1)),
        packet(link.bits(data_packet_bits)),
        acknowledge(link.bits(acknowledge_bits)),
        offer_to_packet(link.bits(delays.offer_to_packet)),
        packet_to_host(link.bits(delays.packet_to_host)),
        take_to_acknowledge(link.bits(delays.take_to_acknowledge)),
        acknowledge_to_host(link.bits(delays.acknowledge_to_host)) {}

  sim_time outward() const { return offer_to_packet + packet + packet_to_host; }
  sim_time homeward() const { return take_to_acknowledge + acknowledge + acknowledge_to_host; }

  sim_time bit;
  sim_time packet;
  sim_time acknowledge;
  sim_time offer_to_packet;
  sim_time packet_to_host;
  sim_time take_to_acknowledge;
  sim_time acknowledge_to_host;
};

/// The engine for the port's level. Call it while `owner` is being constructed.
std::unique_ptr<byte_stream> make_link_engine(component& owner, link_port& port, stream_host& host,
                                              const handshake_bits& delays = {});

}  // namespace linkwave
