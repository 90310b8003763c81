#include "workloads/apps/water.hpp"

namespace linkwave {
namespace {

using water_model::atom_vectors;

/// For each coordinate: a division, two roundings, a subtraction and a multiplication.
constexpr std::uint64_t cell_instructions = 5 * cost::vector_step;

std::size_t cube_side_for(std::size_t count) {
  std::size_t side = 1;
  while (side * side * side < count) ++side;
  return side;
}

water_model::box box_for(std::size_t lattice_side) {
  const double side = water_model::lattice_spacing * static_cast<double>(lattice_side);
  return {side, std::min(water_model::longest_cutoff, side / 2)};
}

}  // namespace

void water::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 1U << 16U, "Molecules; a cube has the liquid's density");
  parameters.add("steps", steps, 1, 2000, "Time steps");
}

water::water(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      seed_(where.seed),
      lattice_side_(cube_side_for(config_.n)),
      box_(box_for(lattice_side_)),
      cells_(static_cast<std::size_t>(box_.side / box_.cutoff)),
      molecules_(shared_array(initial_molecules())),
      heads_(shared_array(std::vector(cells_ * cells_ * cells_, end_of_list))),
      neighbors_(heads_.values.size()),
      cell_locks_(new_locks(heads_.values.size())),
      total_(*this),
      energies_(config_.steps + 1) {
  for (std::uint32_t index = config_.n; index-- > 0;) {
    molecule& one = molecules_.values[index];
    std::uint32_t& head = heads_.values[cell_of(one.motion[0][0])];
    one.next = head;
    head = index;
  }
  find_neighbors();
}

std::vector<water::molecule> water::initial_molecules() const {
  random_stream random(seed_, "water");
  const std::size_t side = lattice_side_;
  const auto place = [&](std::size_t i) {
    return (static_cast<double>(i % side) + 0.5) * water_model::lattice_spacing;
  };
  std::vector<molecule> all(config_.n);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t spot = i * side * side * side / all.size();
    all[i].motion = water_model::random_molecule(
        {place(spot / side / side), place(spot / side), place(spot)}, random);
  }
  return all;
}

// A cell and the 26 around it. In a small box, some are the same cell.
void water::find_neighbors() {
  for (std::size_t cell = 0; cell < neighbors_.size(); ++cell) {
    for (std::size_t way = 0; way < 27; ++way) {
      const auto moved = [&](std::size_t at, std::size_t step) {
        return (at + step % 3 + cells_ - 1) % cells_;
      };
      const std::size_t other =
          (moved(cell / cells_ / cells_, way / 9) * cells_ + moved(cell / cells_, way / 3)) *
              cells_ +
          moved(cell, way);
      if (!std::ranges::contains(neighbors_[cell], other)) neighbors_[cell].push_back(other);
    }
  }
}

std::size_t water::cell_of(const vector3& position) const {
  std::size_t cell = 0;
  for (const double coordinate : position) {
    const double boxes = coordinate / box_.side;
    const double cells = (boxes - std::floor(boxes)) * static_cast<double>(cells_);
    cell = cell * cells_ + static_cast<std::size_t>(cells) % cells_;
  }
  return cell;
}

std::vector<std::size_t> water::cells_of(const program_thread& self) const {
  const processor_grid<3> owners(self.ranks());
  std::vector<std::size_t> cells{0};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const index_range own = owners.share(self.rank(), axis, {0, cells_});
    std::vector<std::size_t> finer;
    for (const std::size_t outer : cells) {
      for (std::size_t i = own.begin; i < own.end; ++i) finer.push_back(outer * cells_ + i);
    }
    cells = std::move(finer);
  }
  return cells;
}

template <class Body>
void water::for_each_from(program_thread& self, std::uint32_t first, Body body) {
  for (std::uint32_t index = first; index != end_of_list;
       index = self.load_part(molecules_, molecules_.values[index].next)) {
    body(index);
    self.compute(loop_instructions);
  }
}

// Step 0 moves nothing, and finds the first accelerations.
void water::run(program_thread& self) {
  const std::vector<std::size_t> own = cells_of(self);
  for (std::size_t step = 0; step <= config_.steps; ++step) {
    double energy = 0;
    std::vector<std::uint32_t> leavers;
    for (const std::size_t cell : own) energy += start_step(self, cell, step == 0, leavers);
    self.barrier();
    for (const std::uint32_t index : leavers) join_cell(self, index);
    self.barrier();
    for (const std::size_t cell : own) {
      for (const std::size_t neighbor : neighbors_[cell]) {
        for_each_from(self, self.load(heads_, neighbor),
                      [&](std::uint32_t source) { energy += act_on_cell(self, source, cell); });
        self.compute(loop_instructions);
      }
    }
    self.barrier();
    for (const std::size_t cell : own) {
      for_each_from(self, self.load(heads_, cell), [&](std::uint32_t index) {
        energy += finish_step(self, molecules_.values[index], step == 0);
      });
    }
    energy = total_.sum(self, energy);
    if (self.rank() == 0) energies_[step] = energy;
    report_progress(static_cast<double>(step + 1) / (config_.steps + 1));
  }
}

// Predicts, finds the forces within each molecule, and unlinks those that have left the cell.
double water::start_step(program_thread& self, std::size_t cell, bool first,
                         std::vector<std::uint32_t>& leavers) {
  double energy = 0;
  molecule* previous = nullptr;
  for_each_from(self, self.load(heads_, cell), [&](std::uint32_t index) {
    molecule& one = molecules_.values[index];
    if (!first) {
      water_model::trajectory motion = self.load_part(molecules_, one.motion);
      water_model::predict(motion);
      self.compute(water_model::predict_instructions);
      self.store_part(molecules_, one.motion, motion);
    }
    const atom_vectors atoms = self.load_part(molecules_, one.motion[0]);
    atom_vectors forces{};
    energy += water_model::add_spring_forces(atoms, forces);
    self.compute(water_model::spring_instructions + cost::add + cell_instructions + cost::compare);
    self.store_part(molecules_, one.forces, forces);
    if (cell_of(atoms[0]) == cell) {
      previous = &one;
      return;
    }
    leavers.push_back(index);
    const std::uint32_t next = self.load_part(molecules_, one.next);
    if (previous == nullptr) return self.store(heads_, cell, next);
    self.store_part(molecules_, previous->next, next);
  });
  return energy;
}

void water::join_cell(program_thread& self, std::uint32_t newcomer) {
  molecule& one = molecules_.values[newcomer];
  const std::size_t cell = cell_of(self.load_part(molecules_, one.motion[0][0]));
  self.compute(cell_instructions + loop_instructions);
  self.lock(cell_locks_ + cell);
  self.store_part(molecules_, one.next, self.load(heads_, cell));
  self.store(heads_, cell, newcomer);
  self.unlock(cell_locks_ + cell);
}

// Returns half the energy of the pairs, since each is met from both sides.
double water::act_on_cell(program_thread& self, std::uint32_t source, std::size_t cell) {
  const atom_vectors others = self.load_part(molecules_, molecules_.values[source].motion[0]);
  double energy = 0;
  for_each_from(self, self.load(heads_, cell), [&](std::uint32_t index) {
    self.compute(cost::compare);
    if (index == source) return;
    molecule& one = molecules_.values[index];
    const vector3 oxygen = self.load_part(molecules_, one.motion[0][0]);
    const vector3 apart = box_.separation(others[0], oxygen);
    self.compute(water_model::box::range_instructions);
    if (!box_.within_cutoff(apart)) return;
    const atom_vectors atoms{oxygen, self.load_part(molecules_, one.motion[0][1]),
                             self.load_part(molecules_, one.motion[0][2])};
    atom_vectors forces = self.load_part(molecules_, one.forces);
    energy += box_.add_pair_forces(atoms, others, apart, forces);
    self.compute(water_model::box::pair_instructions + cost::add);
    self.store_part(molecules_, one.forces, forces);
  });
  return energy / 2;
}

double water::finish_step(program_thread& self, molecule& one, bool first) {
  water_model::trajectory motion = self.load_part(molecules_, one.motion);
  water_model::correct(motion, self.load_part(molecules_, one.forces), first);
  self.compute(water_model::correct_instructions + water_model::kinetic_instructions + cost::add);
  self.store_part(molecules_, one.motion, motion);
  return water_model::kinetic_energy(motion[1]);
}

}  // namespace linkwave
