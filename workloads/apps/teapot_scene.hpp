// A teapot on a checkered table, made of triangles, and a uniform grid of cells that lists the
// triangles which may cross each cell. The z axis points up.
#pragma once

#include "workloads/apps/program.hpp"
#include "workloads/apps/vector3.hpp"

namespace linkwave {

struct teapot_scene {
  struct triangle {
    vector3 corner;
    std::array<vector3, 2> edges;
    vector3 normal;
    std::uint32_t material;
  };

  struct surface_material {
    vector3 color;
    double mirror;  // the share of light that it reflects
  };

  /// `detail` is the number of facets round the pot.
  teapot_scene(program& owner, std::size_t detail);

  std::size_t cell_at(const std::array<int, 3>& place) const {
    return (static_cast<std::size_t>(place[2]) * cells + place[1]) * cells + place[0];
  }
  /// The cell along one axis that holds a coordinate, or the nearest one.
  int place_of(double coordinate, std::size_t axis) const;

  simulated_array<triangle> triangles;
  simulated_array<surface_material> materials;
  simulated_array<vector3> lights;
  int cells;  // along each axis
  vector3 low;
  vector3 cell_size;
  simulated_array<std::uint32_t> cell_starts;
  simulated_array<std::uint32_t> cell_triangles;

 private:
  void fill_cells(program& owner);
};

}  // namespace linkwave
