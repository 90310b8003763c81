// The states of a cache line, by the names that I-SPEED gives them.
#pragma once

#include <cstdint>

namespace linkwave {

enum class line_state : std::uint8_t {
  invalid,
  clean,
  exclusive,  ///< changed, and no other cache has it
  shared,     ///< changed, and other caches may have clean copies
};

/// The owner of a line must write it back.
constexpr bool is_owned(line_state state) { return state >= line_state::exclusive; }

}  // namespace linkwave
