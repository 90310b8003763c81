// The primitives that every node has for module 0. Source: Alves da Silva (1996), section 6.1.
#pragma once

#include <boost/endian/conversion.hpp>

#include "models/protocols/board.hpp"
#include "models/protocols/node.hpp"

namespace linkwave::crux {

/// Without `bytes`, only the length travels.
inline void CB_Send(computer& cpu, const void* bytes, std::uint64_t length) {
  cpu.out_block(board_port::link_data, {static_cast<const std::uint8_t*>(bytes), nullptr, length});
}

inline void CB_Recv(computer& cpu, void* bytes, std::uint64_t length) {
  cpu.in_block(board_port::link_data, {nullptr, static_cast<std::uint8_t*>(bytes), length});
}

/// A number of up to four bytes, the lowest first.
inline void send_number(computer& cpu, std::uint32_t value, std::uint32_t length) {
  boost::endian::native_to_little_inplace(value);
  CB_Send(cpu, &value, length);
}

inline std::uint32_t receive_number(computer& cpu, std::uint32_t length) {
  std::uint32_t value = 0;
  CB_Recv(cpu, &value, length);
  return boost::endian::little_to_native(value);
}

}  // namespace linkwave::crux
