// The physics of flexible three-site water, in ångströms, femtoseconds, daltons and kcal/mol.
// Springs hold a molecule together. Between molecules act point charges and a Lennard-Jones term
// for the oxygens, which fade smoothly to nothing at a cutoff. Gear's six-value predictor and
// corrector moves the atoms. Each function's instructions are counted beside it.
#pragma once

#include "models/core/random_stream.hpp"
#include "workloads/apps/vector3.hpp"

namespace linkwave::water_model {

/// The oxygen, and then the two hydrogens.
using atom_vectors = std::array<vector3, 3>;
/// The positions, and then their kth derivatives times (time step)^k / k!.
using trajectory = std::array<atom_vectors, 6>;

/// Between neighbors in a cubic lattice at the liquid's density.
inline constexpr double lattice_spacing = 3.104;
inline constexpr double longest_cutoff = 6.2;

/// A molecule at rest in its own shape, turned at random, with velocities as at room temperature.
trajectory random_molecule(const vector3& oxygen, random_stream& random);

void predict(trajectory& motion);
/// Fifteen additions for each coordinate, in a loop over the nine.
inline constexpr std::uint64_t predict_instructions = std::uint64_t{9} * (15 + 2);

/// In the first step, there is no prediction, and this only sets the accelerations.
void correct(trajectory& motion, const atom_vectors& forces, bool first);
inline constexpr std::uint64_t correct_instructions = std::uint64_t{9} * (2 + 12 + 2);

double kinetic_energy(const atom_vectors& velocities);
inline constexpr std::uint64_t kinetic_instructions = 3 * (cost::dot_product + 2 + 2);

/// Adds the springs' forces, and returns their energy.
double add_spring_forces(const atom_vectors& atoms, atom_vectors& forces);
inline constexpr std::uint64_t spring_instructions =
    3 * (4 * cost::vector_step + cost::dot_product + 7 + 2);

/// A periodic cube.
struct box {
  double side;
  double cutoff;

  /// From the nearest image of `from` to `to`.
  vector3 separation(const vector3& from, const vector3& to) const;
  bool within_cutoff(const vector3& apart) const { return dot(apart, apart) < cutoff * cutoff; }
  static constexpr std::uint64_t range_instructions = 5 * cost::vector_step + cost::dot_product + 1;

  /// Adds the forces of b on a, within the cutoff, and returns the energy of the two. `apart` is
  /// the separation from b's oxygen to a's.
  double add_pair_forces(const atom_vectors& a, const atom_vectors& b, const vector3& apart,
                         atom_vectors& on_a) const;
  /// The image, the fading, nine pairs of charges, and the oxygens' own terms.
  static constexpr std::uint64_t pair_instructions =
      2 * cost::vector_step + cost::dot_product + 12 +
      9 * (4 * cost::vector_step + cost::dot_product + 5 + 2) + 2 * cost::vector_step + 15;
};

}  // namespace linkwave::water_model
