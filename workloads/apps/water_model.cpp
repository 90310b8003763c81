#include "workloads/apps/water_model.hpp"

#include <algorithm>

namespace linkwave::water_model {
namespace {

constexpr double time_step = 0.15;
/// A kcal/mol, in daltons, ångströms and femtoseconds.
constexpr double energy_unit = 4.184e-4;
constexpr double thermal_energy = 0.592;
constexpr std::array masses{15.999, 1.008, 1.008};
constexpr std::array site_charges{-0.82, 0.41, 0.41};
constexpr double coulomb = 332.06;
constexpr double oxygen_diameter = 3.166;
constexpr double oxygen_attraction = 0.1554;
/// Where fading starts, as a share of the cutoff's square.
constexpr double fade_from = 0.8;

struct spring {
  std::size_t from;
  std::size_t to;
  double length;
  double stiffness;
};
constexpr std::array<spring, 3> springs{{{0, 1, 1, 1060}, {0, 2, 1, 1060}, {1, 2, 1.633, 230}}};

constexpr std::array gear_weights{3.0 / 20, 251.0 / 360, 1.0, 11.0 / 18, 1.0 / 6, 1.0 / 60};

/// Each coordinate has a mean of zero and a variance of one.
vector3 random_vector(random_stream& random) {
  const auto coordinate = [&] { return std::sqrt(12.0) * (random.fraction() - 0.5); };
  return {coordinate(), coordinate(), coordinate()};
}

}  // namespace

trajectory random_molecule(const vector3& oxygen, random_stream& random) {
  const vector3 axis = normalized(random_vector(random));
  const vector3 across = springs[2].length / 2 * normalized(cross(axis, random_vector(random)));
  const vector3 middle = oxygen + std::sqrt(1 - dot(across, across)) * axis;
  trajectory motion{};
  motion[0] = {oxygen, middle + across, middle - across};
  for (std::size_t atom = 0; atom < 3; ++atom) {
    const double speed = std::sqrt(thermal_energy * energy_unit / masses[atom]);
    motion[1][atom] = time_step * speed * random_vector(random);
  }
  return motion;
}

// Pascal's triangle, by repeated addition.
void predict(trajectory& motion) {
  for (std::size_t lowest = 0; lowest + 1 < motion.size(); ++lowest) {
    for (std::size_t order = motion.size() - 1; order > lowest; --order) {
      for (std::size_t atom = 0; atom < 3; ++atom) motion[order - 1][atom] += motion[order][atom];
    }
  }
}

void correct(trajectory& motion, const atom_vectors& forces, bool first) {
  for (std::size_t atom = 0; atom < 3; ++atom) {
    const double response = time_step * time_step / 2 * energy_unit / masses[atom];
    const vector3 error = response * forces[atom] - motion[2][atom];
    for (std::size_t order = 0; order < motion.size(); ++order) {
      if (!first || order == 2) motion[order][atom] += gear_weights[order] * error;
    }
  }
}

double kinetic_energy(const atom_vectors& velocities) {
  double energy = 0;
  for (std::size_t atom = 0; atom < 3; ++atom) {
    const double inertia = masses[atom] / (2 * time_step * time_step * energy_unit);
    energy += inertia * dot(velocities[atom], velocities[atom]);
  }
  return energy;
}

double add_spring_forces(const atom_vectors& atoms, atom_vectors& forces) {
  double energy = 0;
  for (const spring& bond : springs) {
    const vector3 along = atoms[bond.to] - atoms[bond.from];
    const double length = norm(along);
    const double stretch = length - bond.length;
    const double tension = bond.stiffness * stretch;
    const vector3 pull = tension / length * along;
    forces[bond.from] += pull;
    forces[bond.to] -= pull;
    energy += tension * stretch / 2;
  }
  return energy;
}

vector3 box::separation(const vector3& from, const vector3& to) const {
  vector3 apart = to - from;
  for (double& coordinate : apart) coordinate -= side * std::rint(coordinate / side);
  return apart;
}

double box::add_pair_forces(const atom_vectors& a, const atom_vectors& b, const vector3& apart,
                            atom_vectors& on_a) const {
  const vector3 image = apart - (a[0] - b[0]);
  const double square = dot(apart, apart);
  const double fade_width = (1 - fade_from) * cutoff * cutoff;
  const double inward = std::min(1.0, (cutoff * cutoff - square) / fade_width);
  const double fade = inward * inward * (3 - 2 * inward);
  const double fade_push = 12 / fade_width * inward * (1 - inward);
  double energy = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) {
      const vector3 between = a[i] - b[j] + image;
      const double distance_squared = dot(between, between);
      const double term = coulomb * site_charges[i] * site_charges[j] / std::sqrt(distance_squared);
      const vector3 push = fade * term / distance_squared * between;
      on_a[i] += push;
      energy += term;
    }
  }
  const double second = oxygen_diameter * oxygen_diameter / square;
  const double sixth = second * second * second;
  energy += 4 * oxygen_attraction * sixth * (sixth - 1);
  const double repulsion = 48 * oxygen_attraction * sixth * (sixth - 0.5) / square;
  const vector3 push = (fade * repulsion + fade_push * energy) * apart;
  on_a[0] += push;
  return fade * energy;
}

}  // namespace linkwave::water_model
