// The six-step fast Fourier transform (Bailey, 1990) of complex doubles. The points form a matrix,
// of which each processor owns a band of rows. Three transposes, which are all the communication,
// surround two rounds of transforms along rows. Size: Carrera Erazo (1999), Table 5.4.
#pragma once

#include <complex>

#include "workloads/apps/program.hpp"

namespace linkwave {

class fft : public program {
 public:
  struct config {
    std::uint32_t n = 16 * 1024;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  fft(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// The input is a sum of damped tones, whose transform has a closed form.
  void verify() const override;

 private:
  using point = std::complex<double>;
  using point_array = simulated_array<point>;

  /// Point j of a tone is exp(j × exponent).
  using tone_exponents = std::array<point, 3>;

  void transpose(program_thread& self, const point_array& from, point_array& to,
                 std::size_t to_rows) const;
  void transform_row(program_thread& self, point_array& matrix, std::size_t row,
                     std::size_t length) const;
  void twiddle_row(program_thread& self, std::size_t row);
  point root(std::size_t power) const;

  std::size_t n_;
  std::size_t rows_;
  std::size_t columns_;  // as many as rows, or twice that
  point_array data_;     // rows × columns
  point_array result_;   // columns × rows, as are the twiddle factors
  point_array twiddles_;
  std::vector<point_array> roots_;  // each processor's copy, for the transforms along rows
  tone_exponents tones_;
};

}  // namespace linkwave
