#include "workloads/apps/radix.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "models/core/errors.hpp"
#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t shift_and_mask = 2;

/// The same for any order of the same keys.
std::uint64_t fingerprint_of(const std::vector<std::uint32_t>& keys) {
  std::uint64_t sum = 0;
  for (const std::uint32_t key : keys) sum += random_stream(key, "").next();
  return sum;
}

}  // namespace

void radix::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 1U << 28U, "Keys");
  parameters.add("radix", base, 2, 65536, "Values of a digit, a power of two");
  parameters.add("key_bits", key_bits, 1, 32, "Bits in a key");
}

void radix::config::check(const site& /*where*/) const {
  if (!std::has_single_bit(base)) throw value_error("the radix is not a power of two", {"radix"});
}

radix::radix(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      digit_bits_(static_cast<std::uint32_t>(std::countr_zero(config_.base))),
      passes_(divide_up(config_.key_bits, digit_bits_)),
      keys_{shared_array<std::uint32_t>(config_.n), shared_array<std::uint32_t>(config_.n)},
      counts_(shared_array<std::uint32_t>(std::size_t{where.processors} * config_.base)),
      totals_(shared_array<std::uint32_t>(config_.base)) {
  for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
    own_counts_.push_back(private_array<std::uint32_t>(rank, config_.base));
  }
  random_stream random(where.seed, "radix");
  for (std::uint32_t& key : keys_[0].values) {
    key = static_cast<std::uint32_t>(random.below(std::uint64_t{1} << config_.key_bits));
  }
  fingerprint_ = fingerprint_of(keys_[0].values);
}

void radix::run(program_thread& self) {
  for (std::uint32_t pass = 0; pass < passes_; ++pass) {
    count_digits(self, pass);
    self.barrier();
    sum_counts(self);
    self.barrier();
    report_progress((pass + 0.4) / passes_);
    find_ranks(self);
    scatter(self, pass);
    self.barrier();
    report_progress((pass + 1.0) / passes_);
  }
}

void radix::count_digits(program_thread& self, std::uint32_t pass) {
  key_array& own = own_counts_[self.rank()];
  for (std::size_t digit = 0; digit < config_.base; ++digit) {
    self.store(own, digit, 0U);
    self.compute(loop_instructions);
  }
  const auto mine = self.share(0, config_.n);
  for (std::size_t i = mine.begin; i < mine.end; ++i) {
    const std::uint32_t digit = digit_of(self.load(keys_.at(pass % 2), i), pass);
    const std::uint32_t seen = self.load(own, digit);
    self.compute(shift_and_mask + cost::add + loop_instructions);
    self.store(own, digit, seen + 1);
  }
  for (std::size_t digit = 0; digit < config_.base; ++digit) {
    self.store(counts_, std::size_t{self.rank()} * config_.base + digit, self.load(own, digit));
    self.compute(loop_instructions);
  }
}

// Replaces each count by the sum of those of the processors before it, for a share of the digits.
void radix::sum_counts(program_thread& self) {
  key_array& sums = own_counts_[self.rank()];
  const auto digits = self.share(0, config_.base);
  for (std::size_t rank = 0; rank < self.ranks(); ++rank) {
    for (std::size_t digit = digits.begin; digit < digits.end; ++digit) {
      const std::uint32_t before = rank == 0 ? 0 : self.load(sums, digit);
      const std::uint32_t count = self.load(counts_, rank * config_.base + digit);
      self.compute(cost::add + loop_instructions);
      self.store(counts_, rank * config_.base + digit, before);
      self.store(rank + 1 == self.ranks() ? totals_ : sums, digit, before + count);
    }
  }
}

void radix::find_ranks(program_thread& self) {
  std::uint32_t smaller = 0;
  for (std::size_t digit = 0; digit < config_.base; ++digit) {
    const std::uint32_t before =
        self.load(counts_, std::size_t{self.rank()} * config_.base + digit);
    self.store(own_counts_[self.rank()], digit, smaller + before);
    smaller += self.load(totals_, digit);
    self.compute(2 * cost::add + loop_instructions);
  }
}

void radix::scatter(program_thread& self, std::uint32_t pass) {
  key_array& next_rank = own_counts_[self.rank()];
  const auto mine = self.share(0, config_.n);
  for (std::size_t i = mine.begin; i < mine.end; ++i) {
    const std::uint32_t key = self.load(keys_.at(pass % 2), i);
    const std::uint32_t rank = self.load(next_rank, digit_of(key, pass));
    self.compute(shift_and_mask + cost::add + loop_instructions);
    self.store(keys_.at((pass + 1) % 2), rank, key);
    self.store(next_rank, digit_of(key, pass), rank + 1);
  }
}

void radix::verify() const {
  const std::vector<std::uint32_t>& sorted = keys_.at(passes_ % 2).values;
  if (!std::ranges::is_sorted(sorted) || fingerprint_of(sorted) != fingerprint_) {
    throw std::runtime_error("radix: the result is not the sorted input");
  }
}

}  // namespace linkwave
