// How programs divide ranges and grids among processors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace linkwave {

struct index_range {
  std::size_t begin;
  std::size_t end;

  std::size_t size() const { return end - begin; }

  /// One of `parts` contiguous parts, whose sizes differ by at most one.
  index_range part(std::size_t which, std::size_t parts) const {
    return {begin + size() * which / parts, begin + size() * (which + 1) / parts};
  }
};

/// Processors in a grid that is as near to a square or cube as their number allows. The last axis
/// is the one along which ranks are consecutive.
template <std::size_t Axes>
class processor_grid {
 public:
  explicit processor_grid(std::uint32_t ranks) {
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      for (std::uint32_t side = 1; power(side, Axes - axis) <= ranks; ++side) {
        if (ranks % side == 0) sides_[axis] = side;
      }
      ranks /= sides_[axis];
      strides_[axis] = ranks;
    }
  }

  std::uint32_t side(std::size_t axis) const { return sides_[axis]; }

  std::uint32_t place(std::uint32_t rank, std::size_t axis) const {
    return rank / strides_[axis] % sides_[axis];
  }

  /// A processor's part of `whole`, along one axis.
  index_range share(std::uint32_t rank, std::size_t axis, index_range whole) const {
    return whole.part(place(rank, axis), sides_[axis]);
  }

 private:
  static std::uint64_t power(std::uint64_t base, std::size_t exponent) {
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
  }

  std::array<std::uint32_t, Axes> sides_{};
  std::array<std::uint32_t, Axes> strides_{};
};

}  // namespace linkwave
