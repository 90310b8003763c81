// Wind-driven currents in a square basin: the two-layer quasi-geostrophic model, spun up from rest.
// A leapfrog step moves each layer's potential vorticity by Arakawa's Jacobian, with biharmonic
// friction. Multigrid then recovers the stream functions, from a barotropic and a baroclinic mode.
// Each processor owns a tile of every grid. Size: Carrera Erazo (1999), Table 5.4, which gives no
// number of steps; 6 is an assumption.
#pragma once

#include "workloads/apps/basin_solver.hpp"

namespace linkwave {

class ocean : public program {
 public:
  struct config {
    std::uint32_t n = 66;
    std::uint32_t steps = 6;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  ocean(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// The stream functions must give back the vorticity, and equal one processor's, bit for bit.
  void verify() const override;

 private:
  struct layer {
    basin_field stream;
    basin_field old_stream;
    basin_field vorticity;  // potential vorticity, without the planet's
    basin_field old_vorticity;
    basin_field curl;  // the Laplacian of the old stream function
    basin_field curl_laplacian;
    basin_field advection;
  };

  struct vertical_mode {
    basin_field stream;
    basin_field vorticity;
  };

  void take_laplacian(program_thread& self, const basin_field& from, basin_field& to) const;
  void advect(program_thread& self, layer& water) const;
  void leap(program_thread& self, layer& water);
  void find_streams(program_thread& self);
  void check_inversion(std::size_t depth, std::size_t y, std::size_t x) const;

  config config_;
  basin_grid grid_;
  double time_step_;
  std::array<layer, 2> layers_;  // the upper first
  vertical_mode barotropic_;
  vertical_mode baroclinic_;
  basin_field wind_;  // the curl of its stress
  basin_solver solver_;
};

}  // namespace linkwave
