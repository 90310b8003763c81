// A component's own random numbers, derived from the run's seed and the component's name.
#pragma once

#include <cstdint>
#include <string_view>

#include "models/core/units.hpp"

namespace linkwave {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ between
/// implementations, and a run must repeat anywhere.
class random_stream {
 public:
  random_stream(std::uint64_t seed, std::string_view name) : state_(seed) {
    for (const char letter : name) state_ = next() ^ static_cast<unsigned char>(letter);
  }

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// Uniform in [0, bound).
  std::uint64_t below(std::uint64_t bound) {
    return static_cast<std::uint64_t>((uint128{next()} * bound) >> 64U);
  }

  /// Uniform in [0, 1).
  float fraction() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }

 private:
  std::uint64_t state_;
};

}  // namespace linkwave
