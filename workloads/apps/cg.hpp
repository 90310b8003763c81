// The conjugate gradient kernel of the NAS benchmarks (Bailey and others, 1991): inverse iteration
// for an eigenvalue of a random sparse symmetric matrix, with 25 steps of conjugate gradients for
// each solution. Each processor owns a band of rows, and dot products are global sums.
// Size: Carrera Erazo (1999), Table 5.4. The matrix comes from the run's seed, so its nonzeros are
// near the table's 78,148 and not equal to it.
#pragma once

#include "workloads/apps/reduction.hpp"

namespace linkwave {

class cg : public program {
 public:
  struct config {
    std::uint32_t n = 1400;
    std::uint32_t scatter = 7;
    std::uint32_t iterations = 15;

    void declare(parameter_list& parameters);
  };

  cg(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// A serial iteration that solves by Gauss-Seidel must reach the same vector and eigenvalue.
  void verify() const override;

 private:
  using real_array = simulated_array<double>;

  void make_matrix(std::uint64_t seed);
  void solve(program_thread& self);
  void multiply(program_thread& self);
  double dot_product(program_thread& self, const real_array& a, const real_array& b);
  /// Sets `target` to a + factor × b.
  void combine(program_thread& self, real_array& target, const real_array& a, double factor,
               const real_array& b) const;
  std::vector<double> gauss_seidel(const std::vector<double>& right) const;

  config config_;
  simulated_array<std::uint32_t> row_starts_;  // the matrix, in compressed rows
  simulated_array<std::uint32_t> columns_;
  real_array elements_;
  real_array eigenvector_;
  real_array solution_;
  real_array residual_;
  real_array direction_;
  real_array product_;  // of the matrix and the direction
  reduction total_;
  double eigenvalue_ = 0;
};

}  // namespace linkwave
