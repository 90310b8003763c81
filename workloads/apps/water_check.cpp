// The check of water's result: a serial run over all pairs, without cells or lists.
#include "workloads/apps/water.hpp"

namespace linkwave {

double water::serial_step(std::vector<molecule>& all, bool first) const {
  double energy = 0;
  for (molecule& one : all) {
    if (!first) water_model::predict(one.motion);
    one.forces = {};
    energy += water_model::add_spring_forces(one.motion[0], one.forces);
  }
  for (auto a = all.begin(); a != all.end(); ++a) {
    for (auto b = all.begin(); b != all.end(); ++b) {
      const vector3 apart = box_.separation(b->motion[0][0], a->motion[0][0]);
      if (a == b || !box_.within_cutoff(apart)) continue;
      energy += box_.add_pair_forces(a->motion[0], b->motion[0], apart, a->forces) / 2;
    }
  }
  for (molecule& one : all) {
    water_model::correct(one.motion, one.forces, first);
    energy += water_model::kinetic_energy(one.motion[1]);
  }
  return energy;
}

void water::verify() const {
  const std::string_view energy = "water: the energy of step";
  std::vector<molecule> all = initial_molecules();
  for (std::size_t step = 0; step <= config_.steps; ++step) {
    require_close(energy, step, energies_[step], serial_step(all, step == 0), 1e-8 * config_.n);
    // A molecule's thermal energy is 2.7 kcal/mol.
    require_close(energy, step, energies_[step], energies_[0], 0.02 * config_.n);
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t atom = 0; atom < 3; ++atom) {
      const vector3 error = molecules_.values[i].motion[1][atom] - all[i].motion[1][atom];
      require_close("water: the error in the velocity of molecule", i, norm(error), 0, 1e-11);
    }
  }
}

}  // namespace linkwave
