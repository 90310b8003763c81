#include "workloads/apps/basin_grid.hpp"

namespace linkwave {

basin_grid::basin_grid(std::size_t side, std::uint32_t ranks) : side_(side), owners_(ranks) {
  // Every tile has room for a border all round, though only those at a wall use it.
  const auto room = [&](std::size_t axis) {
    return divide_up<std::size_t>(side, owners_.side(axis)) + 2;
  };
  const std::array<std::size_t, 2> point_strides{room(1), 1};
  std::size_t tile_stride = room(0) * room(1);
  for (const std::size_t axis : {1, 0}) {
    std::vector<std::size_t>& offsets = offsets_.at(axis);
    const std::size_t point_stride = point_strides.at(axis);
    const std::size_t tiles = std::min<std::size_t>(owners_.side(axis), side);
    offsets.push_back(0);
    for (std::size_t tile = 0; tile < tiles; ++tile) {
      for (std::size_t i = 1; i <= index_range{0, side}.part(tile, tiles).size(); ++i) {
        offsets.push_back(tile * tile_stride + i * point_stride);
      }
    }
    offsets.push_back(offsets.back() + point_stride);
    tile_stride *= tiles;
  }
  size_ = tile_stride;
}

double basin_grid::neighbor_sum(program_thread& self, const basin_field& field, std::size_t y,
                                std::size_t x) const {
  double sum = self.load(field, at(y - 1, x));
  sum += self.load(field, at(y + 1, x));
  sum += self.load(field, at(y, x - 1));
  return sum + self.load(field, at(y, x + 1));
}

double basin_grid::laplacian(program_thread& self, const basin_field& field, std::size_t y,
                             std::size_t x, double damping) const {
  const double around = neighbor_sum(self, field, y, x);
  const double center = self.load(field, at(y, x));
  self.compute(4 * cost::add + 2 * cost::multiply);
  return cells() * around - (cells() * center_weight(y, x) + damping) * center;
}

}  // namespace linkwave
