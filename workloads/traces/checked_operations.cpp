#include "workloads/traces/checked_operations.hpp"

#include <fmt/core.h>

#include <limits>

#include "models/core/errors.hpp"

namespace linkwave {

void bad_access(std::uint64_t address, std::uint64_t size) {
  if (size == 0 || size > largest_access) {
    throw value_error(fmt::format("an access has 1 to {} bytes, not {}", largest_access, size));
  }
  throw value_error(fmt::format("{} bytes at {:#x} pass the end of memory", size, address));
}

void bad_processor(std::uint64_t number, std::uint32_t processors) {
  throw value_error(fmt::format(
      "there is no processor {}: {} {}, numbered from 0", number,
      processors == most_processors ? "a trace has at most" : "the machine has", processors));
}

operation checked_message(operation_kind kind, std::uint16_t peer, std::uint64_t size,
                          std::uint64_t tag) {
  if (tag > std::numeric_limits<std::int32_t>::max()) {
    throw value_error(fmt::format("the tag {} does not fit 31 bits", tag));
  }
  return {size, static_cast<std::uint32_t>(tag), peer, kind};
}

private_range checked_range(std::uint64_t first, std::uint64_t size) {
  if (size == 0 || first + (size - 1) < first) {
    throw value_error("the private range is empty, or passes the end of memory");
  }
  return {first, size};
}

}  // namespace linkwave
