#include "workloads/apps/lu.hpp"

#include <cmath>

#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

/// Elements in a page of 4 KiB.
std::size_t page_of(real_type type) {
  return 4096 / (type == real_type::float64 ? sizeof(double) : sizeof(float));
}

}  // namespace

void lu::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 8192, "Rows and columns of the matrix");
  parameters.add("block", block, 2, 1024, "Rows and columns of a block");
  declare_precision(parameters, precision);
}

lu::lu(const config& settings, const site& where)
    : program(where),
      n_(checked(settings, where).n),
      side_(settings.block),
      blocks_(divide_up(n_, side_)),
      owners_(where.processors),
      starts_(blocks_ * blocks_),
      matrix_(*this, settings.precision,
              n_ * n_ + 2 * page_of(settings.precision) * where.processors),
      probe_(n_),
      product_(n_) {
  const std::size_t page = page_of(settings.precision);
  std::size_t next = 0;
  for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
    for (const std::size_t column : dealt_to(rank, 1, 0)) {
      for (const std::size_t row : dealt_to(rank, 0, 0)) {
        starts_[row * blocks_ + column] = next;
        next += side_of(row) * side_of(column);
      }
    }
    next = (divide_up(next, page) + 1) * page;
  }
  random_stream random(where.seed, "lu");
  for (double& element : probe_) element = 1 + random.fraction();
  for (std::size_t row = 0; row < n_; ++row) {
    for (std::size_t column = 0; column < n_; ++column) {
      const float element = random.fraction() + (row == column ? static_cast<float>(n_) : 0);
      matrix_.set(index_of(row, column), element);
      product_[row] += element * probe_[column];
    }
  }
}

std::vector<std::size_t> lu::dealt_to(std::uint32_t rank, std::size_t axis,
                                      std::size_t first) const {
  std::vector<std::size_t> dealt;
  for (std::size_t i = owners_.place(rank, axis); i < blocks_; i += owners_.side(axis)) {
    if (i >= first) dealt.push_back(i);
  }
  return dealt;
}

void lu::run(program_thread& self) {
  for (std::size_t step = 0; step < blocks_; ++step) {
    const bool in_row = step % owners_.side(0) == owners_.place(self.rank(), 0);
    const bool in_column = step % owners_.side(1) == owners_.place(self.rank(), 1);
    const std::vector<std::size_t> rows = dealt_to(self.rank(), 0, step + 1);
    const std::vector<std::size_t> columns = dealt_to(self.rank(), 1, step + 1);
    const block_view diagonal = block_at(step, step);
    if (in_row && in_column) eliminate(self, diagonal, diagonal);
    self.barrier();
    if (in_row) {
      for (const std::size_t column : columns) solve_lower(self, block_at(step, column), diagonal);
    }
    if (in_column) {
      for (const std::size_t row : rows) eliminate(self, block_at(row, step), diagonal);
    }
    self.barrier();
    for (const std::size_t column : columns) {
      for (const std::size_t row : rows) {
        subtract_product(self, block_at(row, column), block_at(row, step), block_at(step, column));
      }
    }
    report_progress(1 - std::pow(1 - static_cast<double>(step) / static_cast<double>(blocks_), 3));
  }
}

// Turns a block below the diagonal into its part of L, or factors the diagonal block itself.
void lu::eliminate(program_thread& self, block_view target, block_view diagonal) {
  for (std::size_t pivot = 0; pivot < diagonal.rows; ++pivot) {
    const double divisor = matrix_.load(self, diagonal.at(pivot, pivot));
    self.compute(loop_instructions);
    const std::size_t first = target.start == diagonal.start ? pivot + 1 : 0;
    for (std::size_t row = first; row < target.rows; ++row) {
      const double factor = matrix_.load(self, target.at(row, pivot)) / divisor;
      self.compute(cost::divide + loop_instructions);
      matrix_.store(self, target.at(row, pivot), factor);
      matrix_.subtract_multiple(self, target.at(row, pivot + 1), diagonal.at(pivot, pivot + 1),
                                target.columns - pivot - 1, factor);
    }
  }
}

// Turns a block to the right of the diagonal into its part of U.
void lu::solve_lower(program_thread& self, block_view target, block_view diagonal) {
  for (std::size_t k = 0; k + 1 < target.rows; ++k) {
    for (std::size_t row = k + 1; row < target.rows; ++row) {
      const double factor = matrix_.load(self, diagonal.at(row, k));
      matrix_.subtract_multiple(self, target.at(row, 0), target.at(k, 0), target.columns, factor);
      self.compute(loop_instructions);
    }
    self.compute(loop_instructions);
  }
}

void lu::subtract_product(program_thread& self, block_view target, block_view left,
                          block_view above) {
  for (std::size_t k = 0; k < left.columns; ++k) {
    for (std::size_t row = 0; row < target.rows; ++row) {
      const double factor = matrix_.load(self, left.at(row, k));
      matrix_.subtract_multiple(self, target.at(row, 0), above.at(k, 0), target.columns, factor);
      self.compute(loop_instructions);
    }
    self.compute(loop_instructions);
  }
}

void lu::verify() const {
  // A diagonal element gathers some n roundings of a float's last place, which mostly cancel.
  const double tolerance = 1e-6 * std::sqrt(static_cast<double>(n_));
  std::vector<double> upper(n_);
  for (std::size_t row = 0; row < n_; ++row) {
    double lower = 0;
    for (std::size_t column = 0; column < n_; ++column) {
      const double element = matrix_.get(index_of(row, column));
      if (column < row) {
        lower += element * upper[column];
      } else {
        upper[row] += element * probe_[column];
      }
    }
    require_close("lu: the product's row", row, lower + upper[row], product_[row],
                  tolerance * product_[row]);
  }
}

}  // namespace linkwave
