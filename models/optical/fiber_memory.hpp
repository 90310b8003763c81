// A fiber loop as a memory in its own right. Every block has a slot, by its address, and readers
// stand at even distances. The wavelengths carry a block side by side, so they act as one channel.
// Left out: bit errors, and the few parts in a million by which temperature changes a lap.
// Source: Carrera Erazo (1999), section 3.2.
#pragma once

#include <deque>

#include "models/optical/delay_line.hpp"
#include "models/protocols/fiber_tap.hpp"

namespace linkwave {

class fiber_memory : public delay_line {
 public:
  /// A synchronous loop finds a block by counting bits, and an asynchronous one by its marks.
  enum class framing_kind : std::uint8_t { synchronous, asynchronous };

  /// `rate` is that of all wavelengths together.
  struct config : delay_line::config {
    config() : delay_line::config{.length = meters(10'240), .rate = gigabits_per_second(10'000)} {}

    bit_rate channel_rate = gigabits_per_second(100);
    framing_kind framing = framing_kind::synchronous;
    fiber_length span = meters(40'000);
    sim_time regeneration_time{};
    bool compensation = true;
    double temperature_swing = 8;
    double expansion_ppm = 1;
    percentage drift_tolerance{3.04};  ///< what the thesis's limit of 3,800 bits implies
    byte_count capacity{};

    void declare(parameter_list& parameters);
    void check(const site& where) const;

    std::uint64_t channels() const { return divide_up(rate.value, channel_rate.value); }
    std::uint64_t regenerators() const { return divide_up(length.value, span.value); }
    std::uint64_t frame_bits() const;
    /// The share of its length by which temperature moves the fiber's end.
    double stretch() const { return expansion_ppm * 1e-6 * temperature_swing; }
    /// The bits that one wavelength has in the fiber.
    double bits_in_channel() const;
    ring_geometry loop(std::uint32_t taps) const;

   private:
    void check_drift() const;
    void check_capacity(const ring_geometry& derived) const;
  };

  /// `where` gives the size of the port array `tap`.
  fiber_memory(const sc_core::sc_module_name& name, const config& settings, const site& where);
  static std::vector<port_spec> ports();

  target_socket<fiber_tap_protocol>& tap(std::size_t index) { return taps_.at(index).socket; }

 private:
  struct tap_port : fiber_tap_protocol::forward {
    tap_port(fiber_memory& owner, std::uint32_t index)
        : memory(owner), number(index), socket(socket_name("tap", index), *this) {}

    fiber_tap_protocol::layout describe() const override;
    void watch_writes() override { memory.watchers_.push_back(this); }
    void write(block_span changed) override;
    void count(std::uint64_t size) override { memory.bytes_ += size; }
    sparse_memory& contents() override { return memory.contents_; }

    fiber_memory& memory;
    std::uint32_t number;
    target_socket<fiber_tap_protocol> socket;
  };

  void add_figure(const std::string& name, const char* unit, const char* meaning, reading value);

  config config_;
  std::deque<tap_port> taps_;
  std::vector<tap_port*> watchers_;
  sparse_memory contents_;

  std::deque<formula> figures_;  // those that the parameters fix
  counter bytes_{*this, "bytes", "bytes", "Bytes that all readers have read and written"};
  formula throughput_{*this, "gigabytes_per_second", "gigabytes a second", "Those bytes ÷ time",
                      [this](const time_window& window) {
                        return reading{
                            .numerator = static_cast<double>(bytes_.value()),
                            .denominator = static_cast<double>(window.length().count()) / 1000};
                      }};
};

}  // namespace linkwave
