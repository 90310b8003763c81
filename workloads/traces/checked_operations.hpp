// The limits that every trace's operations keep. Failures throw value_error.
#pragma once

#include <cstdint>

#include "models/protocols/operation.hpp"

namespace linkwave {

/// Whether the operation's value is an address, and its size a count of bytes.
constexpr bool has_address(operation_kind kind) {
  return is_reference(kind) || kind == operation_kind::copy_back ||
         kind == operation_kind::invalidate;
}

constexpr bool is_message(operation_kind kind) {
  return kind == operation_kind::send || kind == operation_kind::receive;
}

[[noreturn, gnu::noinline]] void bad_access(std::uint64_t address, std::uint64_t size);
[[noreturn, gnu::noinline]] void bad_processor(std::uint64_t number, std::uint32_t processors);

/// Field by field: g++ copies a temporary with wide loads, which stall on its narrow stores.
inline void set_operation(operation& out, operation_kind kind, std::uint64_t value,
                          std::uint32_t size = 0) {
  out.value = value;
  out.size = size;
  out.peer = 0;
  out.kind = kind;
}

/// Makes an operation that has an address. Only cache maintenance may have a size of zero.
inline void set_access(operation& out, operation_kind kind, std::uint64_t address,
                       std::uint64_t size) {
  if (size - 1 >= largest_access || address + (size - 1) < address) [[unlikely]] {
    if (size != 0 || is_reference(kind)) bad_access(address, size);
  }
  set_operation(out, kind, address, static_cast<std::uint32_t>(size));
}

inline std::uint16_t checked_processor(std::uint64_t number, std::uint32_t processors) {
  if (number >= processors) bad_processor(number, processors);
  return static_cast<std::uint16_t>(number);
}

operation checked_message(operation_kind kind, std::uint16_t peer, std::uint64_t size,
                          std::uint64_t tag);

struct private_range {
  std::uint64_t first = 0;
  std::uint64_t size = 0;
};

private_range checked_range(std::uint64_t first, std::uint64_t size);

}  // namespace linkwave
