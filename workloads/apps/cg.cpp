#include "workloads/apps/cg.hpp"

#include <cmath>
#include <numeric>

#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

constexpr std::size_t gradient_steps = 25;

struct sparse_entry {
  std::uint32_t index;
  double value;
};
using sparse_vector = std::vector<sparse_entry>;

/// Random values at `scatter` random places, and a half at place `own`.
sparse_vector random_sparse_vector(random_stream& random, std::uint32_t n, std::uint32_t scatter,
                                   std::uint32_t own) {
  sparse_vector made;
  const auto find = [&](auto index) {
    return std::ranges::find(made, index, &sparse_entry::index);
  };
  while (made.size() < std::min(scatter, n)) {
    const auto index = static_cast<std::uint32_t>(random.below(n));
    if (find(index) == made.end()) made.push_back({index, random.fraction()});
  }
  if (find(own) == made.end()) made.push_back({own, 0});
  find(own)->value = 0.5;
  return made;
}

/// Once a small system is solved exactly, both are zero, and the step must be too.
double ratio_or_zero(double above, double below) { return below == 0 ? 0 : above / below; }

}  // namespace

void cg::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 1U << 18U, "Rows and columns of the matrix");
  parameters.add("scatter", scatter, 1, 16,
                 "A row has about scatter × (scatter + 1) nonzeros off the diagonal");
  parameters.add("iterations", iterations, 1, 1000, "Systems solved, each in 25 steps");
}

cg::cg(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      row_starts_(shared_array<std::uint32_t>(config_.n + 1)),
      eigenvector_(shared_array<double>(config_.n)),
      solution_(shared_array<double>(config_.n)),
      residual_(shared_array<double>(config_.n)),
      direction_(shared_array<double>(config_.n)),
      product_(shared_array<double>(config_.n)),
      total_(*this) {
  make_matrix(where.seed);
  std::ranges::fill(eigenvector_.values, 1);
}

// A sum of the outer products of sparse vectors with themselves, with weights that fall from 1 to
// 0.1. The shift of the diagonal keeps it well conditioned at every size.
void cg::make_matrix(std::uint64_t seed) {
  random_stream random(seed, "cg");
  std::vector<sparse_vector> vectors;
  std::vector<sparse_vector> uses(config_.n);  // by row: which vector, times how much
  for (std::uint32_t i = 0; i < config_.n; ++i) {
    const double weight = std::pow(0.1, static_cast<double>(i) / config_.n);
    vectors.push_back(random_sparse_vector(random, config_.n, config_.scatter, i));
    for (const auto& [row, value] : vectors.back()) uses[row].push_back({i, weight * value});
  }
  std::vector<std::uint32_t> columns;
  std::vector<double> elements;
  for (std::uint32_t row = 0; row < config_.n; ++row) {
    std::map<std::uint32_t, double> sums{{row, config_.scatter}};
    for (const auto& [used, factor] : uses[row]) {
      for (const auto& [column, value] : vectors[used]) sums[column] += factor * value;
    }
    for (const auto& [column, sum] : sums) {
      columns.push_back(column);
      elements.push_back(sum);
    }
    row_starts_.values[row + 1] = static_cast<std::uint32_t>(columns.size());
  }
  columns_ = shared_array(std::move(columns));
  elements_ = shared_array(std::move(elements));
}

void cg::run(program_thread& self) {
  const auto rows = self.share(0, config_.n);
  for (std::size_t iteration = 0; iteration < config_.iterations; ++iteration) {
    solve(self);
    const double overlap = dot_product(self, eigenvector_, solution_);
    const double scale = 1 / std::sqrt(dot_product(self, solution_, solution_));
    self.compute(cost::square_root + 2 * cost::divide + loop_instructions);
    if (self.rank() == 0) eigenvalue_ = 1 / overlap;
    for (std::size_t i = rows.begin; i < rows.end; ++i) {
      const double element = self.load(solution_, i);
      self.compute(cost::multiply + loop_instructions);
      self.store(eigenvector_, i, scale * element);
    }
    report_progress(static_cast<double>(iteration + 1) / config_.iterations);
  }
}

void cg::solve(program_thread& self) {
  const auto rows = self.share(0, config_.n);
  for (std::size_t i = rows.begin; i < rows.end; ++i) {
    const double right = self.load(eigenvector_, i);
    self.store(solution_, i, 0.0);
    self.store(residual_, i, right);
    self.store(direction_, i, right);
    self.compute(loop_instructions);
  }
  double error = dot_product(self, residual_, residual_);
  for (std::size_t step = 0; step < gradient_steps; ++step) {
    multiply(self);
    const double stride = ratio_or_zero(error, dot_product(self, direction_, product_));
    combine(self, solution_, solution_, stride, direction_);
    combine(self, residual_, residual_, -stride, product_);
    const double new_error = dot_product(self, residual_, residual_);
    combine(self, direction_, residual_, ratio_or_zero(new_error, error), direction_);
    error = new_error;
    self.compute(2 * (cost::compare + cost::divide) + loop_instructions);
    self.barrier();
  }
}

void cg::multiply(program_thread& self) {
  const auto rows = self.share(0, config_.n);
  for (std::size_t row = rows.begin; row < rows.end; ++row) {
    const std::size_t first = self.load(row_starts_, row);
    const std::size_t end = self.load(row_starts_, row + 1);
    double sum = 0;
    for (std::size_t i = first; i < end; ++i) {
      const double element = self.load(elements_, i);
      sum += element * self.load(direction_, self.load(columns_, i));
      self.compute(cost::multiply + cost::add + loop_instructions);
    }
    self.store(product_, row, sum);
    self.compute(loop_instructions);
  }
}

double cg::dot_product(program_thread& self, const real_array& a, const real_array& b) {
  const auto rows = self.share(0, config_.n);
  double sum = 0;
  for (std::size_t i = rows.begin; i < rows.end; ++i) {
    const double first = self.load(a, i);
    sum += first * (&a == &b ? first : self.load(b, i));
    self.compute(cost::multiply + cost::add + loop_instructions);
  }
  return total_.sum(self, sum);
}

void cg::combine(program_thread& self, real_array& target, const real_array& a, double factor,
                 const real_array& b) const {
  const auto rows = self.share(0, config_.n);
  for (std::size_t i = rows.begin; i < rows.end; ++i) {
    const double first = self.load(a, i);
    const double second = self.load(b, i);
    self.compute(cost::multiply + cost::add + loop_instructions);
    self.store(target, i, first + factor * second);
  }
}

std::vector<double> cg::gauss_seidel(const std::vector<double>& right) const {
  std::vector<double> solution(config_.n);
  for (double change = 1; change > 1e-13;) {
    change = 0;
    for (std::size_t row = 0; row < config_.n; ++row) {
      double rest = right[row];
      double diagonal = 0;
      for (std::size_t i = row_starts_.values[row]; i < row_starts_.values[row + 1]; ++i) {
        rest -= elements_.values[i] * solution[columns_.values[i]];
        if (columns_.values[i] == row) diagonal = elements_.values[i];
      }
      solution[row] += rest / diagonal;
      change = std::max(change, std::abs(rest / diagonal));
    }
  }
  return solution;
}

void cg::verify() const {
  const auto inner = [](const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  std::vector<double> vector(config_.n, 1);
  double eigenvalue = 0;
  for (std::size_t iteration = 0; iteration < config_.iterations; ++iteration) {
    const std::vector<double> solution = gauss_seidel(vector);
    eigenvalue = 1 / inner(vector, solution);
    const double length = std::sqrt(inner(solution, solution));
    for (std::size_t i = 0; i < config_.n; ++i) vector[i] = solution[i] / length;
  }
  for (std::size_t i = 0; i < config_.n; ++i) {
    require_close("cg: the eigenvector's element", i, eigenvector_.values[i], vector[i], 1e-6);
  }
  require_close("cg: the eigenvalue of iteration", config_.iterations, eigenvalue_, eigenvalue,
                1e-6 * eigenvalue);
}

}  // namespace linkwave
