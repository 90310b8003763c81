#include "models/parts/byte_run.hpp"

#include <algorithm>

namespace linkwave {
namespace {

/// Where two runs of addresses meet, as an offset into each.
struct common_part {
  std::size_t in_first = 0;
  std::size_t in_second = 0;
  std::size_t size = 0;
};

common_part common(std::uint64_t first, std::size_t first_size, std::uint64_t second,
                   std::size_t second_size) {
  const std::uint64_t start = std::max(first, second);
  if (start - first >= first_size || start - second >= second_size) return {};
  return {start - first, start - second,
          std::min(first_size - (start - first), second_size - (start - second))};
}

}  // namespace

void byte_run::copy_from(std::uint64_t address, std::span<const std::uint8_t> storage) {
  const common_part part = common(address_, size(), address, storage.size());
  std::copy_n(storage.data() + part.in_second, part.size, bytes_.data() + part.in_first);
  std::fill_n(enables_.data() + part.in_first, part.size, 0xff);
}

void byte_run::copy_to(std::uint64_t address, std::span<std::uint8_t> storage) const {
  const common_part part = common(address_, size(), address, storage.size());
  for (std::size_t i = 0; i < part.size; ++i) {
    if (enables_[part.in_first + i] != 0) storage[part.in_second + i] = bytes_[part.in_first + i];
  }
}

void byte_run::overlay(const byte_run& newer) {
  newer.copy_to(address_, bytes());
  const common_part part = common(address_, size(), newer.address_, newer.size());
  for (std::size_t i = 0; i < part.size; ++i) {
    enables_[part.in_first + i] |= newer.enables_[part.in_second + i];
  }
}

std::uint64_t byte_run::number() const {
  std::uint64_t value = 0;
  for (std::size_t i = std::min(size(), sizeof value); i-- > 0;) value = value << 8U | bytes_[i];
  return value;
}

void byte_run::set_number(std::uint64_t value) {
  for (std::uint8_t& each : bytes_) {
    each = static_cast<std::uint8_t>(value);
    value >>= 8U;
  }
  std::ranges::fill(enables_, 0xff);
}

}  // namespace linkwave
