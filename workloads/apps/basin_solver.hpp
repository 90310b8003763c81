// Solves ∇²u − damping × u = f in a basin by multigrid V-cycles, with red-black Gauss-Seidel as the
// smoother. A barrier follows each color and each change of level, and the largest residual is
// found under a lock after each cycle.
#pragma once

#include "workloads/apps/basin_grid.hpp"
#include "workloads/apps/reduction.hpp"

namespace linkwave {

class basin_solver {
 public:
  /// The largest residual that a solution may leave.
  static constexpr double tolerance = 1e-7;

  /// The side is a power of two.
  basin_solver(program& owner, std::size_t side, std::uint32_t ranks);

  /// Improves `unknown`, and ends with a barrier. Each processor has written its own tile of
  /// `right`.
  void solve(program_thread& self, basin_field& unknown, const basin_field& right, double damping);

 private:
  struct equation {
    const basin_grid& grid;
    basin_field& unknown;
    const basin_field& right;
    double damping;

    void relax(program_thread& self) const;
    double residual(program_thread& self, std::size_t y, std::size_t x) const;
  };

  struct level {
    basin_grid grid;
    basin_field correction;
    basin_field residual;
  };

  void cycle(program_thread& self, const equation& fine, std::size_t depth);
  static void restrict_residual(program_thread& self, const equation& fine, level& coarse);
  static void correct(program_thread& self, const equation& fine, const level& coarse);

  basin_grid finest_;
  std::vector<level> coarser_;
  reduction largest_;
};

}  // namespace linkwave
