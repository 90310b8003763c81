#include "workloads/apps/fft.hpp"

#include <bit>
#include <numbers>

#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t complex_multiply = 4 * cost::multiply + 2 * cost::add;
constexpr std::uint64_t complex_add = 2 * cost::add;

/// The points in 64 bytes. Transposes move square tiles of this side, so as to use whole cache
/// lines, and rows are padded by as much, so that a column does not fall into one set.
constexpr std::size_t line_points = 4;

std::size_t padded_index(std::size_t y, std::size_t x, std::size_t width) {
  return y * (width + line_points) + x;
}

/// The successor of `reversed`, counting with the bits below `length` in reverse order.
std::size_t next_reversed(program_thread& self, std::size_t reversed, std::size_t length) {
  for (std::size_t bit = length / 2; bit > 0; bit /= 2) {
    reversed ^= bit;
    self.compute(2 + cost::compare + loop_instructions);
    if ((reversed & bit) != 0) break;
  }
  return reversed;
}

}  // namespace

void fft::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 4, 1U << 24U, "Complex points, a power of two");
}

void fft::config::check(const site& /*where*/) const {
  if (!std::has_single_bit(n)) throw value_error("the points are not a power of two", {"n"});
}

fft::fft(const config& settings, const site& where)
    : program(where),
      n_(checked(settings, where).n),
      rows_(std::size_t{1} << (std::countr_zero(n_) / 2)),
      columns_(n_ / rows_),
      data_(shared_array<point>(padded_index(rows_, 0, columns_))),
      result_(shared_array<point>(padded_index(columns_, 0, rows_))),
      twiddles_(shared_array<point>(result_.values.size())) {
  for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
    point_array& roots = roots_.emplace_back(private_array<point>(rank, columns_ / 2));
    for (std::size_t i = 0; i < columns_ / 2; ++i) roots.values[i] = root(i * rows_);
  }
  random_stream random(where.seed, "fft");
  for (point& tone : tones_) {
    tone = {-2 / static_cast<double>(n_), 2 * std::numbers::pi * random.fraction()};
  }
  for (std::size_t j = 0; j < n_; ++j) {
    const std::size_t row = j / columns_;
    const std::size_t column = j % columns_;
    twiddles_.values[padded_index(column, row, rows_)] = root(row * column);
    for (const point& tone : tones_) {
      data_.values[padded_index(row, column, columns_)] += std::exp(static_cast<double>(j) * tone);
    }
  }
}

fft::point fft::root(std::size_t power) const {
  return std::polar(1.0,
                    -2 * std::numbers::pi * static_cast<double>(power) / static_cast<double>(n_));
}

void fft::run(program_thread& self) {
  transpose(self, data_, result_, columns_);
  const auto columns = self.share(0, columns_);
  for (std::size_t row = columns.begin; row < columns.end; ++row) {
    transform_row(self, result_, row, rows_);
    twiddle_row(self, row);
  }
  self.barrier();
  report_progress(0.5);
  transpose(self, result_, data_, rows_);
  const auto rows = self.share(0, rows_);
  for (std::size_t row = rows.begin; row < rows.end; ++row)
    transform_row(self, data_, row, columns_);
  self.barrier();
  transpose(self, data_, result_, columns_);
  report_progress(1);
}

// Each processor fills its own rows. It starts with the next processor's part of the source, so
// that they do not all read the same part at once.
void fft::transpose(program_thread& self, const point_array& from, point_array& to,
                    std::size_t to_rows) const {
  const std::size_t from_rows = n_ / to_rows;
  const std::size_t side = std::min(line_points, from_rows);
  const std::size_t tiles = from_rows / side;
  const std::size_t first_tile = self.share(0, tiles).end;
  const auto own = self.share(0, to_rows);
  for (std::size_t tile = first_tile; tile < first_tile + tiles; ++tile) {
    const std::size_t top = tile % tiles * side;
    for (std::size_t left = own.begin; left < own.end; left += side) {
      for (std::size_t row = top; row < top + side; ++row) {
        for (std::size_t column = left; column < std::min(left + side, own.end); ++column) {
          const point moved = self.load(from, padded_index(row, column, to_rows));
          self.store(to, padded_index(column, row, from_rows), moved);
          self.compute(loop_instructions);
        }
        self.compute(loop_instructions);
      }
    }
  }
}

// Radix 2, in place, by decimation in time.
void fft::transform_row(program_thread& self, point_array& matrix, std::size_t row,
                        std::size_t length) const {
  const std::size_t start = padded_index(row, 0, length);
  for (std::size_t i = 0, reversed = 0; i < length; ++i) {
    self.compute(cost::compare + loop_instructions);
    if (i < reversed) {
      const point first = self.load(matrix, start + i);
      self.store(matrix, start + i, self.load(matrix, start + reversed));
      self.store(matrix, start + reversed, first);
    }
    reversed = next_reversed(self, reversed, length);
  }
  for (std::size_t half = 1; half < length; half *= 2) {
    for (std::size_t group = start; group < start + length; group += 2 * half) {
      for (std::size_t i = 0; i < half; ++i) {
        const point factor = self.load(roots_[self.rank()], i * (columns_ / 2 / half));
        const point even = self.load(matrix, group + i);
        const point odd = factor * self.load(matrix, group + i + half);
        self.compute(complex_multiply + 2 * complex_add + loop_instructions);
        self.store(matrix, group + i, even + odd);
        self.store(matrix, group + i + half, even - odd);
      }
      self.compute(loop_instructions);
    }
  }
}

void fft::twiddle_row(program_thread& self, std::size_t row) {
  for (std::size_t column = 0; column < rows_; ++column) {
    const std::size_t at = padded_index(row, column, rows_);
    const point factor = self.load(twiddles_, at);
    const point product = factor * self.load(result_, at);
    self.compute(complex_multiply + loop_instructions);
    self.store(result_, at, product);
  }
}

void fft::verify() const {
  const auto n = static_cast<double>(n_);
  for (std::size_t k = 0; k < n_; ++k) {
    point expected;
    for (const point& tone : tones_) {
      expected += (1.0 - std::exp(n * tone)) / (1.0 - std::exp(tone) * root(k));
    }
    const point found = result_.values[padded_index(k / rows_, k % rows_, rows_)];
    // Phases of up to 2πn are rounded, and a peak is about n high.
    const double allowed = 1e-13 * n * (std::abs(expected) + std::sqrt(n));
    require_close("fft: the real part of point", k, found.real(), expected.real(), allowed);
    require_close("fft: the imaginary part of point", k, found.imag(), expected.imag(), allowed);
  }
}

}  // namespace linkwave
