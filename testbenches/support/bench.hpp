// For tests that elaborate modules in their own process.
#pragma once

#include "models/kernel/component.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/protocols/io.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {

/// Runs each script as a thread. A script that never ends fails the test.
void run_scripts(const std::vector<std::function<void()>>& scripts);

/// A process can elaborate only once, so a test with several machines runs each in a child.
/// A failed check or an exception there fails the test.
void in_child_process(const std::string& label, const std::function<void()>& test);

inline void pause_for(sim_time duration) { sc_core::wait(to_systemc(duration)); }

/// Stands for a processor on a device's bus.
class bus_master : public sc_core::sc_module, no_calls {
 public:
  bus_master(const sc_core::sc_module_name& name, target_socket<io_protocol>& device)
      : sc_module(name) {
    bus.bind(device);
  }

  std::uint32_t in(std::uint16_t port) {
    std::uint32_t value = 0;
    synchronize(bus->in(port, value, kernel_time()), turn::any);
    return value;
  }
  void out(std::uint16_t port, std::uint32_t value) {
    synchronize(bus->out(port, value, kernel_time()), turn::any);
  }

  initiator_socket<io_protocol> bus{"bus", *this};
};

}  // namespace linkwave::testing
