// Typed quantities, and their exact conversion from and to text such as "16KiB" or "10Gb/s".
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace linkwave {

using namespace std::chrono_literals;

__extension__ using uint128 = unsigned __int128;

/// Simulated time, in the kernel's ticks of one picosecond.
using sim_time = std::chrono::duration<std::int64_t, std::pico>;

inline constexpr sim_time never = sim_time::max();

/// No run lasts longer. The margin below 2^63 ps (106 days) keeps sums of delays from wrapping.
inline constexpr sim_time longest_run = std::chrono::days{100};

enum class dimension : std::uint8_t { size, rate, frequency, length, slowness, time, speed };

/// A whole number of the dimension's smallest unit.
template <dimension Dimension>
struct quantity {
  std::uint64_t value = 0;
  auto operator<=>(const quantity&) const = default;
};

using byte_count = quantity<dimension::size>;      ///< bytes
using bit_rate = quantity<dimension::rate>;        ///< bits per second
using frequency = quantity<dimension::frequency>;  ///< hertz
using fiber_length = quantity<dimension::length>;  ///< micrometers
using slowness = quantity<dimension::slowness>;    ///< picoseconds per kilometer
using flop_rate = quantity<dimension::speed>;      ///< floating-point operations per second

/// A duration, given either as time or as cycles of its module's clock.
struct delay {
  sim_time time{};
  std::uint64_t cycles = 0;
  bool operator==(const delay&) const = default;
};

constexpr delay cycles(std::uint64_t count) { return {.cycles = count}; }
constexpr byte_count bytes(std::uint64_t count) { return {count}; }
constexpr byte_count kibibytes(std::uint64_t count) { return {count << 10U}; }
constexpr byte_count mebibytes(std::uint64_t count) { return {count << 20U}; }
constexpr bit_rate megabits_per_second(std::uint64_t count) { return {count * 1'000'000}; }
constexpr bit_rate gigabits_per_second(std::uint64_t count) { return {count * 1'000'000'000}; }
constexpr frequency megahertz(std::uint64_t count) { return {count * 1'000'000}; }
constexpr fiber_length meters(std::uint64_t count) { return {count * 1'000'000}; }

inline constexpr std::uint32_t word_bytes = 4;

/// 4.90 ns/m, the group delay of G.652.D fiber.
inline constexpr slowness light_in_fiber{4'900'000};

/// The parsers throw value_error. They never round: "0.1ps" and "2.5" are refused.
std::uint64_t parse_count(std::string_view text);
std::uint64_t parse_quantity(std::string_view text, dimension kind);
delay parse_delay(std::string_view text);

/// Text that the parsers read back to the same value.
std::string format_quantity(std::uint64_t value, dimension kind);
std::string to_text(const delay& value);

template <dimension Dimension>
std::string to_text(quantity<Dimension> value) {
  return format_quantity(value.value, Dimension);
}

std::string_view name_of(dimension kind);

/// Bits ÷ rate, rounded up to a tick. Throws limit_error past the longest run.
sim_time transfer_time(std::uint64_t bits, bit_rate rate);

/// Length ÷ speed, rounded up to a tick.
sim_time flight_time(fiber_length length, slowness light);

template <class Integer>
constexpr Integer divide_up(Integer dividend, Integer divisor) {
  return (dividend + divisor - 1) / divisor;
}

}  // namespace linkwave
