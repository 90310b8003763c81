// Blocked LU factorization of a diagonally dominant matrix, which needs no pivoting.
// Blocks are dealt round a grid of processors in both directions, and only a block's owner writes
// it. The layout and the order of the loops are those of SPLASH-2's LU, with rows and columns
// exchanged: a block is contiguous, and so are one processor's blocks, which start on a page and
// have a spare one after them.
// Size: Carrera Erazo (1999), Table 5.4, which gives no block size; 16 is an assumption.
#pragma once

#include "workloads/apps/real_numbers.hpp"

namespace linkwave {

class lu : public program {
 public:
  struct config {
    std::uint32_t n = 512;
    std::uint32_t block = 16;
    real_type precision = real_type::float32;

    void declare(parameter_list& parameters);
  };

  lu(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// The factors, applied in turn to a random vector, must give what the matrix gave.
  void verify() const override;

 private:
  /// A block, by rows. Those of the last row and column of blocks may be smaller.
  struct block_view {
    std::size_t start;
    std::size_t rows;
    std::size_t columns;

    std::size_t at(std::size_t row, std::size_t column) const {
      return start + row * columns + column;
    }
  };

  std::size_t side_of(std::size_t block) const { return std::min(side_, n_ - block * side_); }
  block_view block_at(std::size_t row, std::size_t column) const {
    return {starts_[row * blocks_ + column], side_of(row), side_of(column)};
  }
  std::size_t index_of(std::size_t row, std::size_t column) const {
    return block_at(row / side_, column / side_).at(row % side_, column % side_);
  }
  /// The rows (axis 0) or columns (axis 1) of blocks, from `first` on, that a processor has part
  /// of.
  std::vector<std::size_t> dealt_to(std::uint32_t rank, std::size_t axis, std::size_t first) const;

  void eliminate(program_thread& self, block_view target, block_view diagonal);
  void solve_lower(program_thread& self, block_view target, block_view diagonal);
  void subtract_product(program_thread& self, block_view target, block_view left, block_view above);

  std::size_t n_;
  std::size_t side_;
  std::size_t blocks_;  // along one side
  processor_grid<2> owners_;
  std::vector<std::size_t> starts_;
  real_numbers matrix_;
  std::vector<double> probe_;
  std::vector<double> product_;  // of the original matrix and the probe
};

}  // namespace linkwave
