// Bytes that a receiver can check.
#pragma once

#include <stdexcept>
#include <vector>

#include "models/core/random_stream.hpp"

namespace linkwave {

inline std::vector<std::byte> test_pattern(std::uint64_t size, std::uint64_t key) {
  random_stream random(key, "pattern");
  std::vector<std::byte> pattern(size);
  std::uint64_t bits = 0;
  for (std::uint64_t i = 0; i < size; ++i) {
    bits = i % 8 == 0 ? random.next() : bits >> 8U;
    pattern[i] = static_cast<std::byte>(bits);
  }
  return pattern;
}

inline void require_intact(bool intact) {
  if (!intact) throw std::runtime_error("a program has received other bytes than were sent");
}

}  // namespace linkwave
