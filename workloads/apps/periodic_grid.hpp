// A three-dimensional grid of floats that wraps around. It is stored with a shell of copies of the
// opposite faces, so a stencil needs no special case at the edge.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

/// x, y and z. A coordinate of -1, or of the grid's extent, is in the shell.
using grid_point = std::array<int, 3>;

/// The weights of a point, and of its neighbors across a face, an edge and a corner.
using cube_stencil = std::array<float, 4>;

class periodic_grid {
 public:
  periodic_grid(program& owner, grid_point extent);

  const grid_point& extent() const { return extent_; }

  float load(program_thread& self, grid_point at) const { return self.load(points_, index_of(at)); }
  /// Writes the point's copies in the shell too.
  void store(program_thread& self, grid_point at, float value);
  /// The weighted sum around a point. Neighbors of weight zero are not read.
  float apply(program_thread& self, const cube_stencil& weights, grid_point at) const;

  /// Not simulated, and blind to the shell.
  float& operator[](grid_point at) { return points_.values[index_of(at)]; }
  float operator[](grid_point at) const { return points_.values[index_of(at)]; }

  /// Visits the points of this processor's slab, which is a range of rows, and then waits for all.
  template <class Body>
  void sweep(program_thread& self, Body body) const {
    const auto rows = self.share(0, static_cast<std::size_t>(extent_[1]) * extent_[2]);
    for (auto row = static_cast<int>(rows.begin); row < static_cast<int>(rows.end); ++row) {
      for (int x = 0; x < extent_[0]; ++x) {
        body(grid_point{x, row % extent_[1], row / extent_[1]});
        self.compute(loop_instructions);
      }
      self.compute(loop_instructions);
    }
    self.barrier();
  }

 private:
  int index_of(grid_point at) const {
    return ((at[2] + 1) * (extent_[1] + 2) + at[1] + 1) * (extent_[0] + 2) + at[0] + 1;
  }

  grid_point extent_;
  simulated_array<float> points_;
  std::array<std::vector<int>, 4> neighbors_;  // offsets, in the order of a stencil's weights
};

}  // namespace linkwave
