#include "workloads/apps/periodic_grid.hpp"

#include <cstdlib>

namespace linkwave {

periodic_grid::periodic_grid(program& owner, grid_point extent)
    : extent_(extent), points_(owner.shared_array<float>(index_of(extent) + 1)) {
  for (int i = 0; i < 27; ++i) {
    const grid_point step{i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
    neighbors_.at(std::abs(step[0]) + std::abs(step[1]) + std::abs(step[2]))
        .push_back(index_of(step) - index_of({0, 0, 0}));
  }
}

void periodic_grid::store(program_thread& self, grid_point at, float value) {
  const auto first = [&](int axis) { return at[axis] == extent_[axis] - 1 ? -1 : at[axis]; };
  for (int z = first(2); z <= extent_[2]; z += extent_[2]) {
    for (int y = first(1); y <= extent_[1]; y += extent_[1]) {
      for (int x = first(0); x <= extent_[0]; x += extent_[0]) {
        self.store(points_, index_of({x, y, z}), value);
      }
    }
  }
}

float periodic_grid::apply(program_thread& self, const cube_stencil& weights, grid_point at) const {
  const int center = index_of(at);
  float total = 0;
  std::uint64_t terms = 0;
  for (std::size_t kind = 0; kind < weights.size(); ++kind) {
    if (weights[kind] == 0) continue;
    float sum = 0;
    for (const int offset : neighbors_[kind]) sum += self.load(points_, center + offset);
    total += weights[kind] * sum;
    terms += neighbors_[kind].size() * cost::add + cost::multiply;
  }
  self.compute(terms - cost::add);
  return total;
}

}  // namespace linkwave
