// Molecular dynamics of liquid water, with a spatial decomposition. The box is cut into cells at
// least a cutoff wide, each with a linked list of its molecules, and a processor owns a block of
// cells. As in SPLASH-2's Water-Spatial, it computes the forces on its own molecules only, so each
// pair is computed twice. A molecule joins another cell under that cell's lock, and the energy is a
// global sum.
// Size: Carrera Erazo (1999), Table 5.4.
#pragma once

#include "workloads/apps/reduction.hpp"
#include "workloads/apps/water_model.hpp"

namespace linkwave {

class water : public program {
 public:
  struct config {
    std::uint32_t n = 512;
    std::uint32_t steps = 4;

    void declare(parameter_list& parameters);
  };

  water(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// A serial run over all pairs must give the same velocities, and energy must be conserved.
  void verify() const override;

 private:
  static constexpr std::uint32_t end_of_list = ~0U;

  struct molecule {
    water_model::trajectory motion;
    water_model::atom_vectors forces;
    std::uint32_t next;
    /// Without this a record has 512 bytes, and all positions would fall into an eighth of a
    /// cache's sets and of the nodes' memories.
    std::array<std::byte, 64> padding;
  };

  std::vector<molecule> initial_molecules() const;
  void find_neighbors();
  std::size_t cell_of(const vector3& position) const;
  std::vector<std::size_t> cells_of(const program_thread& self) const;

  template <class Body>
  void for_each_from(program_thread& self, std::uint32_t first, Body body);
  double start_step(program_thread& self, std::size_t cell, bool first,
                    std::vector<std::uint32_t>& leavers);
  void join_cell(program_thread& self, std::uint32_t newcomer);
  double act_on_cell(program_thread& self, std::uint32_t source, std::size_t cell);
  double finish_step(program_thread& self, molecule& one, bool first);
  double serial_step(std::vector<molecule>& all, bool first) const;

  config config_;
  std::uint64_t seed_;
  std::size_t lattice_side_;
  water_model::box box_;
  std::size_t cells_;  // along one side
  simulated_array<molecule> molecules_;
  simulated_array<std::uint32_t> heads_;
  std::vector<std::vector<std::size_t>> neighbors_;  // by cell
  std::uint64_t cell_locks_;
  reduction total_;
  std::vector<double> energies_;  // by step
};

}  // namespace linkwave
