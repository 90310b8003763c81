// Unblocked Gaussian elimination of a diagonally dominant system of floats, which needs no
// pivoting. Rows are dealt round the processors, a barrier follows each pivot, and processor 0
// substitutes back. Size: Carrera Erazo (1999), Table 5.4.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

class gauss : public program {
 public:
  struct config {
    std::uint32_t n = 256;

    void declare(parameter_list& parameters);
  };

  gauss(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// The solution must be the one from which the right-hand side was made.
  void verify() const override;

 private:
  void eliminate(program_thread& self, std::size_t pivot, std::size_t row);
  void substitute_back(program_thread& self);
  /// A processor's rows lie together. In order of row they would be a multiple of a small cache's
  /// size apart, and would all fight for the same few sets.
  std::size_t start_of(std::size_t row) const {
    return (row % processors_ * divide_up(n_, processors_) + row / processors_) * (n_ + 1);
  }

  std::size_t n_;
  std::size_t processors_;
  simulated_array<float> matrix_;  // by rows, each with its right-hand side as column n
  simulated_array<float> solution_;
  std::vector<float> expected_;
};

}  // namespace linkwave
