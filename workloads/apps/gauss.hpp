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
  std::size_t at(std::size_t row, std::size_t column) const { return row * (n_ + 1) + column; }

  std::size_t n_;
  simulated_array<float> matrix_;  // by rows, each with its right-hand side as column n
  simulated_array<float> solution_;
  std::vector<float> expected_;
};

}  // namespace linkwave
