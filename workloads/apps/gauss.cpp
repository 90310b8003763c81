#include "workloads/apps/gauss.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t multiply_and_subtract = 2;
constexpr std::uint64_t divide = 1;

}  // namespace

void gauss::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 16384, "Equations and unknowns");
}

gauss::gauss(const config& settings, const site& where)
    : program(where),
      n_(checked(settings, where).n),
      processors_(std::min<std::size_t>(where.processors, n_)),
      matrix_(shared_array<float>(divide_up(n_, processors_) * processors_ * (n_ + 1))),
      solution_(shared_array<float>(n_)),
      expected_(n_) {
  random_stream random(where.seed, "gauss");
  for (float& unknown : expected_) unknown = 1 + random.fraction();
  for (std::size_t row = 0; row < n_; ++row) {
    const std::size_t start = start_of(row);
    double sum = 0;
    for (std::size_t column = 0; column < n_; ++column) {
      float& coefficient = matrix_.values[start + column];
      coefficient = random.fraction() + (row == column ? static_cast<float>(n_) : 0);
      sum += static_cast<double>(coefficient) * expected_[column];
    }
    matrix_.values[start + n_] = static_cast<float>(sum);
  }
}

void gauss::run(program_thread& self) {
  for (std::size_t pivot = 0; pivot + 1 < n_; ++pivot) {
    for (std::size_t row = self.rank(); row < n_; row += self.ranks()) {
      if (row > pivot) eliminate(self, pivot, row);
    }
    self.barrier();
    report_progress(1 - std::pow(1 - static_cast<double>(pivot) / static_cast<double>(n_), 3));
  }
  if (self.rank() == 0) substitute_back(self);
}

void gauss::eliminate(program_thread& self, std::size_t pivot, std::size_t row) {
  const std::size_t pivot_start = start_of(pivot);
  const std::size_t start = start_of(row);
  const float diagonal = self.load(matrix_, pivot_start + pivot);
  const float factor = self.load(matrix_, start + pivot) / diagonal;
  self.compute(divide + loop_instructions);
  for (std::size_t column = pivot + 1; column <= n_; ++column) {
    const float above = self.load(matrix_, pivot_start + column);
    const float own = self.load(matrix_, start + column);
    self.compute(multiply_and_subtract + loop_instructions);
    self.store(matrix_, start + column, own - factor * above);
  }
}

void gauss::substitute_back(program_thread& self) {
  for (std::size_t row = n_; row-- > 0;) {
    const std::size_t start = start_of(row);
    float rest = self.load(matrix_, start + n_);
    for (std::size_t column = row + 1; column < n_; ++column) {
      const float coefficient = self.load(matrix_, start + column);
      rest -= coefficient * self.load(solution_, column);
      self.compute(multiply_and_subtract + loop_instructions);
    }
    const float diagonal = self.load(matrix_, start + row);
    self.compute(divide + loop_instructions);
    self.store(solution_, row, rest / diagonal);
  }
}

void gauss::verify() const {
  // Each unknown gathers some n roundings of a float's last place, which mostly cancel.
  const double tolerance = 1e-5 * std::sqrt(static_cast<double>(n_));
  for (std::size_t i = 0; i < n_; ++i) {
    if (std::abs(solution_.values[i] - expected_[i]) <= tolerance) continue;
    throw std::runtime_error(
        fmt::format("gauss: unknown {} is {}, not {}", i, solution_.values[i], expected_[i]));
  }
}

}  // namespace linkwave
