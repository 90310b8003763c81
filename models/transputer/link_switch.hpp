// A switch for INMOS links: each output repeats one input, after a delay, or stays low. It knows
// nothing of packets. At transaction level an input can reach only one output.
#pragma once

#include <deque>

#include "models/parts/crosspoints.hpp"
#include "models/protocols/link.hpp"

namespace linkwave {

/// The mean delay of an IMS C004, in bit times.
inline constexpr double c004_delay_bits = 1.75;

class link_switch {
 public:
  /// Its links are `name_0`, `name_1` and so on. Construct it with `owner`.
  link_switch(component& owner, const std::string& name, std::uint32_t links,
              link_settings settings, sim_time delay);

  link_port& link(std::uint32_t index) { return ends_.at(index).port; }
  const crosspoints& state() const { return state_; }

  void connect(std::uint32_t input, std::uint32_t output, sim_time time);
  void disconnect(std::uint32_t output, sim_time time);

 private:
  struct link_end : link_device {
    link_end(link_switch& fabric, std::uint32_t index, component& owner, const std::string& name,
             link_settings settings)
        : delay(fabric.delay_), number(index), port(owner, name, settings) {
      port.attach(*this);
    }
    link_route onward() override;

    // What the crosspoints say of this input, at hand for every burst.
    const link_port* sink = nullptr;
    bool has_other_sinks = false;
    sim_time delay;
    std::uint32_t number;
    link_port port;
  };

  void repeat(link_end& input);
  void note_sinks(std::uint32_t input);

  sim_time delay_;
  bool drives_pins_;
  crosspoints state_;
  std::deque<link_end> ends_;
};

}  // namespace linkwave
