// The pins of a chip, on sc_signals.
#pragma once

#include <deque>
#include <optional>

#include "models/core/probe.hpp"
#include "models/kernel/component.hpp"

namespace linkwave {

/// Bind it to a signal as you would an sc_in. It may also stay open.
template <class Value>
using input_pin =
    sc_core::sc_port<sc_core::sc_signal_in_if<Value>, 1, sc_core::SC_ZERO_OR_MORE_BOUND>;

/// A signal that its chip drives. Read it, trace it, or bind an sc_in to it.
template <class Value>
class output_pin : public sc_core::sc_signal<Value> {
 public:
  output_pin(component& owner, const std::string& name, const char* meaning,
             probe_view view = probe_view::hidden)
      : sc_core::sc_signal<Value>(name.c_str()), owner_(owner), meaning_(meaning), view_(view) {}

  /// During elaboration, if it will be driven. A pin that is not costs no process and no probe.
  void power_up() {
    probe_.emplace(owner_, this->basename(),
                   std::is_same_v<Value, bool> ? probe_style::wire : probe_style::byte, meaning_,
                   view_);
    owner_.spawn_method((this->basename() + std::string("_driver")).c_str(), due_,
                        [this] { apply_next(); });
  }

  /// Changes take effect in the order given, each no sooner than its time.
  void drive(Value value, sim_time time) {
    time = std::max(time, changes_.empty() ? kernel_time() : changes_.back().time);
    if (changes_.empty()) due_.notify(ahead_of_kernel(time));
    changes_.push_back({time, value});
    probe_->set(time, value);
  }

 private:
  struct change {
    sim_time time;
    Value value;
  };

  void apply_next() {
    this->write(changes_.front().value);
    changes_.pop_front();
    if (!changes_.empty()) due_.notify(ahead_of_kernel(changes_.front().time));
  }

  component& owner_;
  const char* meaning_;
  probe_view view_;
  std::optional<probe> probe_;
  std::deque<change> changes_;
  sc_core::sc_event due_;
};

}  // namespace linkwave
