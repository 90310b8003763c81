// Where the light is in a clocked fiber loop. Slots and taps are evenly spaced, to the cycle.
#pragma once

#include <cstdint>

#include "models/core/clock_domain.hpp"
#include "models/core/units.hpp"

namespace linkwave {

class ring_geometry {
 public:
  /// The regenerators that retime the light trim the lap to the nearest whole cycle.
  ring_geometry(sim_time flight, sim_time slot_time, clock_domain clock, std::uint32_t taps)
      : period_(clock.period()),
        lap_(clock.round(flight)),
        lap_cycles_(static_cast<std::uint64_t>(lap_ / period_)),
        slots_(static_cast<std::uint64_t>(flight / slot_time)),
        taps_(taps) {}

  sim_time lap() const { return lap_; }

  /// The whole slots that one wavelength holds.
  std::uint64_t slots() const { return slots_; }

  /// The time that light needs from one tap to another.
  sim_time flight(std::uint32_t from, std::uint32_t to) const {
    const sim_time apart = share(to, taps_) - share(from, taps_);
    return apart < sim_time::zero() ? apart + lap_ : apart;
  }

  /// The first time, `from` on, at which a slot's last bit passes a tap.
  sim_time next_pass(std::uint64_t slot, std::uint32_t tap, sim_time from) const {
    const sim_time wait = (share(slot, slots_) + share(tap, taps_) - from) % lap_;
    return from + (wait < sim_time::zero() ? wait + lap_ : wait);
  }

 private:
  sim_time share(std::uint64_t index, std::uint64_t count) const {
    return period_ * static_cast<std::int64_t>(uint128{index} * lap_cycles_ / count);
  }

  sim_time period_;
  sim_time lap_;
  std::uint64_t lap_cycles_;
  std::uint64_t slots_;
  std::uint32_t taps_;
};

}  // namespace linkwave
