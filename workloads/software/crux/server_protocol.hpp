// A system call is a request to the server and its reply, with any data in a message between them
// or after. Their sizes are the two ends of the dissertation's class of short messages
// (section 7.1).
#pragma once

#include <array>
#include <cstdint>

namespace linkwave::crux {

enum class system_call : std::uint8_t { open, close, lseek, read, write, fork, exec, wait, exit };

struct call_request {
  system_call call;
  std::uint16_t flags;
  std::int32_t pid;  ///< zero until the server has given one
  std::int64_t file;
  std::int64_t amount;
  std::array<char, 48> path;
};

struct call_reply {
  std::int64_t result;  ///< or minus an errno
  std::int64_t detail;
  std::int64_t pid;
};

static_assert(sizeof(call_request) == 72 && sizeof(call_reply) == 24);

}  // namespace linkwave::crux
