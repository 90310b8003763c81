#include "workloads/apps/ocean.hpp"

#include <bit>
#include <cmath>
#include <numbers>

namespace linkwave {
namespace {

// In units of the basin's width and of the wind's strength.
constexpr double upper_share = 0.2;  // of the depth
constexpr double stretching = 400;   // one over the square of the radius of deformation
constexpr double planetary_gradient = 20;
constexpr double bottom_drag = 0.5;
constexpr double friction_per_step = 0.001;  // on the scale of a cell
constexpr double leapfrog_filter = 0.05;

/// The eight neighbors of a point, counterclockwise from the east.
using compass = std::array<double, 8>;

compass load_compass(program_thread& self, const basin_grid& grid, const basin_field& field,
                     std::size_t y, std::size_t x) {
  const auto at = [&](std::size_t row, std::size_t column) {
    return self.load(field, grid.at(row, column));
  };
  return {at(y, x + 1), at(y + 1, x + 1), at(y + 1, x), at(y + 1, x - 1),
          at(y, x - 1), at(y - 1, x - 1), at(y - 1, x), at(y - 1, x + 1)};
}

/// Twelve times the area of a cell times J(a, b), in Arakawa's form, which conserves energy.
double arakawa(const compass& a, const compass& b) {
  double sum = (a[0] - a[4]) * (b[2] - b[6]) - (a[2] - a[6]) * (b[0] - b[4]);
  for (std::size_t i = 0; i < 8; ++i) sum += a[i] * (b[(i + 1) % 8] - b[(i + 7) % 8]);
  return sum;
}
constexpr std::uint64_t arakawa_instructions = 21 * cost::add + 10 * cost::multiply;

}  // namespace

void ocean::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 4, 1026, "Rows and columns with the border: a power of two, plus two");
  parameters.add("steps", steps, 1, 10'000, "Time steps");
}

void ocean::config::check(const site& /*where*/) const {
  if (std::has_single_bit(n - 2)) return;
  throw value_error("the grid's side is not a power of two plus two, such as 66", {"n"});
}

ocean::ocean(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      grid_(config_.n - 2, where.processors),
      time_step_(0.1 / (config_.n - 2)),
      barotropic_{grid_.new_field(*this), grid_.new_field(*this)},
      baroclinic_{grid_.new_field(*this), grid_.new_field(*this)},
      wind_(grid_.new_field(*this)),
      solver_(*this, grid_.side(), where.processors) {
  const auto field = [&] { return grid_.new_field(*this); };
  for (layer& water : layers_)
    water = {field(), field(), field(), field(), field(), field(), field()};
  for (std::size_t y = 1; y <= grid_.side(); ++y) {
    const double latitude = (static_cast<double>(y) - 0.5) / static_cast<double>(grid_.side());
    for (std::size_t x = 1; x <= grid_.side(); ++x) {
      wind_.values[grid_.at(y, x)] = -std::sin(2 * std::numbers::pi * latitude);
    }
  }
}

void ocean::run(program_thread& self) {
  for (std::size_t step = 0; step < config_.steps; ++step) {
    // Friction acts on the old level, since leapfrog is unstable otherwise.
    for (layer& water : layers_) take_laplacian(self, water.old_stream, water.curl);
    self.barrier();
    for (layer& water : layers_) {
      take_laplacian(self, water.curl, water.curl_laplacian);
      advect(self, water);
    }
    self.barrier();
    for (layer& water : layers_) leap(self, water);
    find_streams(self);
    self.barrier();
    report_progress(static_cast<double>(step + 1) / config_.steps);
  }
}

void ocean::take_laplacian(program_thread& self, const basin_field& from, basin_field& to) const {
  grid_.sweep(self, [&](std::size_t y, std::size_t x) {
    self.store(to, grid_.at(y, x), grid_.laplacian(self, from, y, x));
  });
}

void ocean::advect(program_thread& self, layer& water) const {
  const double northward = planetary_gradient * static_cast<double>(grid_.side()) / 2;
  grid_.sweep(self, [&](std::size_t y, std::size_t x) {
    const compass stream = load_compass(self, grid_, water.stream, y, x);
    const compass vorticity = load_compass(self, grid_, water.vorticity, y, x);
    self.compute(arakawa_instructions + 2 * cost::multiply + 2 * cost::add);
    self.store(
        water.advection, grid_.at(y, x),
        grid_.cells() / 12 * arakawa(stream, vorticity) + northward * (stream[0] - stream[4]));
  });
}

// The wind drives the upper layer, and the bottom drags on the lower.
void ocean::leap(program_thread& self, layer& water) {
  const bool upper = &water == layers_.data();
  const double friction = friction_per_step / time_step_ / grid_.cells() / grid_.cells();
  grid_.sweep(self, [&](std::size_t y, std::size_t x) {
    const std::size_t at = grid_.at(y, x);
    double rate = upper ? self.load(wind_, at) : -bottom_drag * self.load(water.curl, at);
    rate -= friction * grid_.laplacian(self, water.curl_laplacian, y, x);
    rate -= self.load(water.advection, at);
    const double old = self.load(water.old_vorticity, at);
    const double now = self.load(water.vorticity, at);
    const double next = old + 2 * time_step_ * rate;
    self.compute(6 * cost::add + (upper ? 4 : 5) * cost::multiply);
    self.store(water.old_vorticity, at, now + leapfrog_filter * (next - 2 * now + old));
    self.store(water.vorticity, at, next);
    self.store(water.old_stream, at, self.load(water.stream, at));
  });
}

void ocean::find_streams(program_thread& self) {
  grid_.sweep(self, [&](std::size_t y, std::size_t x) {
    const std::size_t at = grid_.at(y, x);
    const double upper = self.load(layers_[0].vorticity, at);
    const double lower = self.load(layers_[1].vorticity, at);
    self.compute(2 * cost::multiply + 2 * cost::add);
    self.store(barotropic_.vorticity, at, upper_share * upper + (1 - upper_share) * lower);
    self.store(baroclinic_.vorticity, at, upper - lower);
  });
  solver_.solve(self, barotropic_.stream, barotropic_.vorticity, 0);
  solver_.solve(self, baroclinic_.stream, baroclinic_.vorticity, stretching);
  grid_.sweep(self, [&](std::size_t y, std::size_t x) {
    const std::size_t at = grid_.at(y, x);
    const double mean = self.load(barotropic_.stream, at);
    const double shear = self.load(baroclinic_.stream, at);
    self.compute(2 * cost::multiply + 2 * cost::add);
    self.store(layers_[0].stream, at, mean + (1 - upper_share) * shear);
    self.store(layers_[1].stream, at, mean - upper_share * shear);
  });
}

// The definition of a layer's potential vorticity, without modes or the solver's stencil.
void ocean::check_inversion(std::size_t depth, std::size_t y, std::size_t x) const {
  const std::vector<double>& stream = layers_.at(depth).stream.values;
  const double center = stream[grid_.at(y, x)];
  const auto rise = [&](std::size_t row, std::size_t column) {
    const bool inside = std::min(row, column) > 0 && std::max(row, column) <= grid_.side();
    return (inside ? stream[grid_.at(row, column)] : -center) - center;
  };
  const double curl =
      grid_.cells() * (rise(y - 1, x) + rise(y + 1, x) + rise(y, x - 1) + rise(y, x + 1));
  const double coupling = stretching * (depth == 0 ? 1 - upper_share : upper_share);
  const double other = layers_.at(1 - depth).stream.values[grid_.at(y, x)];
  require_close("ocean: the vorticity at point", y * config_.n + x,
                curl + coupling * (other - center),
                layers_.at(depth).vorticity.values[grid_.at(y, x)], 2 * basin_solver::tolerance);
}

void ocean::verify() const {
  ocean alone(config_, site{});
  while (!alone.stream(0)->next_batch().empty()) {
  }
  for (std::size_t depth = 0; depth < layers_.size(); ++depth) {
    for (std::size_t y = 1; y <= grid_.side(); ++y) {
      for (std::size_t x = 1; x <= grid_.side(); ++x) {
        check_inversion(depth, y, x);
        require_close("ocean: the stream function at point", y * config_.n + x,
                      layers_.at(depth).stream.values[grid_.at(y, x)],
                      alone.layers_.at(depth).stream.values[alone.grid_.at(y, x)], 0);
      }
    }
  }
}

}  // namespace linkwave
