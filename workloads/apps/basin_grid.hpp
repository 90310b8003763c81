// The shape of a square grid of doubles that is zero at its walls, cut into a tile for each
// processor. A tile is contiguous in memory. Points are the centers of cells, numbered from 1, and
// a border of zeros surrounds them.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

using basin_field = simulated_array<double>;

class basin_grid {
 public:
  basin_grid(std::size_t side, std::uint32_t ranks);

  std::size_t side() const { return side_; }
  /// One over the square of a cell's width, in a basin of width one.
  double cells() const { return static_cast<double>(side_ * side_); }
  std::size_t at(std::size_t y, std::size_t x) const { return offsets_[0][y] + offsets_[1][x]; }
  basin_field new_field(program& owner) const { return owner.shared_array<double>(size_); }

  /// The weight of a point in the five-point stencil. Beyond a wall lies the point's negative, and
  /// since the border holds zero instead, the point itself makes up for it.
  double center_weight(std::size_t y, std::size_t x) const { return 4 + walls(y) + walls(x); }

  /// The sum of the four neighbors, which takes three additions.
  double neighbor_sum(program_thread& self, const basin_field& field, std::size_t y,
                      std::size_t x) const;
  /// The Laplacian, less `damping` times the point.
  double laplacian(program_thread& self, const basin_field& field, std::size_t y, std::size_t x,
                   double damping = 0) const;

  /// Visits this processor's tile, or with a color only the red (0) or black (1) points of it.
  template <class Body>
  void sweep(program_thread& self, Body body, std::optional<std::size_t> color = {}) const {
    const index_range rows = owners_.share(self.rank(), 0, {1, side_ + 1});
    const index_range columns = owners_.share(self.rank(), 1, {1, side_ + 1});
    for (std::size_t y = rows.begin; y < rows.end; ++y) {
      const std::size_t first = columns.begin + (color ? (y + columns.begin + *color) % 2 : 0);
      for (std::size_t x = first; x < columns.end; x += color ? 2 : 1) {
        body(y, x);
        self.compute(loop_instructions);
      }
      self.compute(loop_instructions);
    }
  }

 private:
  double walls(std::size_t i) const { return i == 1 || i == side_ ? 1 : 0; }

  std::size_t side_;
  processor_grid<2> owners_;
  std::array<std::vector<std::size_t>, 2> offsets_;  // by row, and by column
  std::size_t size_;
};

}  // namespace linkwave
