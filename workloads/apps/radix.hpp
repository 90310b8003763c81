// A parallel radix sort of random integers, least significant digit first. For each digit, every
// processor counts its own keys in private memory, the processors sum the counts together, and each
// then scatters its keys to their ranks. Size: Carrera Erazo (1999), Table 5.4, which does not give
// the keys' range; 20 bits, or two digits, is an assumption.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

class radix : public program {
 public:
  struct config {
    std::uint32_t n = 512 * 1024;
    std::uint32_t base = 1024;
    std::uint32_t key_bits = 20;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  radix(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// The keys must be in order, and be the ones that it began with.
  void verify() const override;

 private:
  using key_array = simulated_array<std::uint32_t>;

  void count_digits(program_thread& self, std::uint32_t pass);
  void sum_counts(program_thread& self);
  void find_ranks(program_thread& self);
  void scatter(program_thread& self, std::uint32_t pass);

  std::uint32_t digit_of(std::uint32_t key, std::uint32_t pass) const {
    return (key >> (pass * digit_bits_)) & (config_.base - 1);
  }

  config config_;
  std::uint32_t digit_bits_;
  std::uint32_t passes_;
  std::array<key_array, 2> keys_;  // each pass reads one and writes the other
  key_array counts_;               // by processor, then digit
  key_array totals_;
  std::vector<key_array> own_counts_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace linkwave
