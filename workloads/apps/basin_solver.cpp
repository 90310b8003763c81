#include "workloads/apps/basin_solver.hpp"

#include <cmath>

namespace linkwave {
namespace {

/// A cycle gains about a digit. Without a limit, a machine that fails to synchronize might never
/// reach the check of the result.
constexpr int most_cycles = 30;

}  // namespace

basin_solver::basin_solver(program& owner, std::size_t side, std::uint32_t ranks)
    : finest_(side, ranks), largest_(owner) {
  for (side /= 2; side >= 2; side /= 2) {
    const basin_grid grid(side, ranks);
    coarser_.push_back({grid, grid.new_field(owner), grid.new_field(owner)});
  }
}

void basin_solver::solve(program_thread& self, basin_field& unknown, const basin_field& right,
                         double damping) {
  const equation whole{finest_, unknown, right, damping};
  for (int cycles = 0; cycles < most_cycles; ++cycles) {
    cycle(self, whole, 0);
    double worst = 0;
    finest_.sweep(self, [&](std::size_t y, std::size_t x) {
      worst = std::max(worst, std::abs(whole.residual(self, y, x)));
      self.compute(1 + cost::compare);
    });
    worst = largest_.maximum(self, worst);
    self.compute(cost::compare + loop_instructions);
    if (worst <= tolerance) return;
  }
}

void basin_solver::cycle(program_thread& self, const equation& fine, std::size_t depth) {
  fine.relax(self);
  if (depth < coarser_.size()) {
    level& coarse = coarser_[depth];
    restrict_residual(self, fine, coarse);
    cycle(self, {coarse.grid, coarse.correction, coarse.residual, fine.damping}, depth + 1);
    correct(self, fine, coarse);
  }
  fine.relax(self);
}

void basin_solver::equation::relax(program_thread& self) const {
  const auto relax_point = [&](std::size_t y, std::size_t x) {
    const double around = grid.neighbor_sum(self, unknown, y, x);
    const double excess = grid.cells() * around - self.load(right, grid.at(y, x));
    self.compute(4 * cost::add + cost::multiply + cost::divide);
    self.store(unknown, grid.at(y, x),
               excess / (grid.cells() * grid.center_weight(y, x) + damping));
  };
  for (const std::size_t color : {0, 1}) {
    grid.sweep(self, relax_point, color);
    self.barrier();
  }
}

double basin_solver::equation::residual(program_thread& self, std::size_t y, std::size_t x) const {
  const double left = grid.laplacian(self, unknown, y, x, damping);
  const double wanted = self.load(right, grid.at(y, x));
  self.compute(cost::add);
  return wanted - left;
}

void basin_solver::restrict_residual(program_thread& self, const equation& fine, level& coarse) {
  coarse.grid.sweep(self, [&](std::size_t y, std::size_t x) {
    double sum = 0;
    for (std::size_t i = 0; i < 4; ++i)
      sum += fine.residual(self, 2 * y - 1 + i / 2, 2 * x - 1 + i % 2);
    self.compute(3 * cost::add + cost::divide);
    self.store(coarse.residual, coarse.grid.at(y, x), sum / 4);
    self.store(coarse.correction, coarse.grid.at(y, x), 0.0);
  });
  self.barrier();
}

// Bilinear: along each axis, three quarters of the nearest coarse point and a quarter of the next.
// At a wall the next is the nearest one's negative, which leaves a half.
void basin_solver::correct(program_thread& self, const equation& fine, const level& coarse) {
  const auto nearest = [](std::size_t i) { return (i + 1) / 2; };
  const auto next = [](std::size_t i) { return i % 2 == 0 ? i / 2 + 1 : i / 2; };
  const auto weight = [&](std::size_t i) { return i == 1 || i == fine.grid.side() ? 0.5 : 0.75; };
  fine.grid.sweep(self, [&](std::size_t y, std::size_t x) {
    const auto along_row = [&](std::size_t row) {
      const double near = self.load(coarse.correction, coarse.grid.at(row, nearest(x)));
      return weight(x) * near + self.load(coarse.correction, coarse.grid.at(row, next(x))) / 4;
    };
    double value = weight(y) * along_row(nearest(y));
    value += along_row(next(y)) / 4;
    value += self.load(fine.unknown, fine.grid.at(y, x));
    self.compute(6 * cost::multiply + 4 * cost::add);
    self.store(fine.unknown, fine.grid.at(y, x), value);
  });
  self.barrier();
}

}  // namespace linkwave
