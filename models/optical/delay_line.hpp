// What the rings share: a WDM fiber loop, in which each wavelength carries slots of one block and
// its header round and round, past evenly spaced taps.
// Source: Carrera Erazo (1999), sections 5.1.1 and 6.1.2.
#pragma once

#include "models/core/site.hpp"
#include "models/core/statistics.hpp"
#include "models/kernel/component.hpp"
#include "models/parts/ring_geometry.hpp"

namespace linkwave {

class delay_line : public component {
 public:
  struct config {
    fiber_length length = meters(45);
    slowness light = light_in_fiber;
    bit_rate rate = gigabits_per_second(10);
    byte_count block = bytes(64);
    std::uint32_t header_bits = 32;
    delay tuning = cycles(4);
    frequency clock = default_clock;

    void declare(parameter_list& parameters);
    /// Throws value_error unless the loop holds a block, and is within the limits.
    void check_loop(std::uint32_t channels) const;
    sim_time slot_time() const { return transfer_time(8 * block.value + header_bits, rate); }
    ring_geometry geometry(std::uint32_t taps) const;
    /// For messages.
    std::string fiber() const;
  };

 protected:
  delay_line(const sc_core::sc_module_name& name, const config& settings, std::uint32_t taps,
             std::uint32_t channels);

  /// The pass at a writer's place that ends the writing of a block which is `ready`. A slot is not
  /// rewritten under a reader.
  sim_time written_at(sim_time phase, sim_time place, sim_time ready, sim_time needed_until) const {
    return geometry_.next_pass(phase, place,
                               std::max(ready + slot_time_, needed_until + sim_time{1}));
  }

  clock_domain clock_;
  ring_geometry geometry_;
  sim_time tuning_time_;
  sim_time slot_time_;  // in whole cycles

 private:
  formula capacity_;
  formula lap_cycles_;
};

}  // namespace linkwave
