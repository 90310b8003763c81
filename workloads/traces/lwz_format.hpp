// The framing of the native binary trace, inside its compression. docs/traces.md specifies it.
#pragma once

#include <boost/endian/arithmetic.hpp>
#include <cstdint>
#include <string_view>

namespace linkwave::lwz {

inline constexpr std::string_view magic = "\x89LWZ";
/// Version 2 added `post` and `wait`.
inline constexpr std::uint32_t version = 2;
inline constexpr std::size_t largest_block = std::size_t{64} * 1024;

enum class block_type : std::uint8_t { end, operations, private_range, note };

using word = boost::endian::little_uint32_t;

struct block_header {
  boost::endian::little_uint16_t type;
  boost::endian::little_uint16_t processor;
  word size;
};

struct stored_range {
  boost::endian::little_uint64_t first;
  boost::endian::little_uint64_t size;
};

}  // namespace linkwave::lwz
