// wave_stimulus sc_trace|probes NAME BUSY IDLE STEPS
// Writes NAME.vcd through either writer. Every busy signal changes in every step, and the idle ones
// never do. Half of the busy signals are wires, and half are 16-bit counts.
#include <deque>

#include "models/kernel/systemc.hpp"
#include "waves/vcd_writer.hpp"
#include "waves/wave_recorder.hpp"

namespace linkwave {
namespace {

struct stimulus {
  std::string name;
  std::size_t busy;
  std::size_t idle;
  std::size_t steps;

  static bool is_wire(std::size_t signal) { return signal % 2 == 0; }
  static std::string label(std::size_t signal) { return "s" + std::to_string(signal); }

  template <class Setter>
  void play(Setter set) const {
    sc_core::sc_spawn([&] {
      for (std::size_t step = 1; step <= steps; ++step) {
        sc_core::wait(5, sc_core::SC_NS);
        for (std::size_t signal = 0; signal < busy; ++signal)
          set(signal, static_cast<std::uint16_t>(is_wire(signal) ? step % 2 : step + signal));
      }
    });
    sc_core::sc_start();
  }
};

/// Of plain variables, which is faster than of `sc_signal`s.
void write_by_sc_trace(const stimulus& source) {
  struct variable {
    bool wire;
    std::uint16_t count;
  };
  std::vector<variable> variables(source.busy + source.idle);
  sc_core::sc_trace_file* file = sc_core::sc_create_vcd_trace_file(source.name.c_str());
  for (std::size_t i = 0; i < variables.size(); ++i) {
    stimulus::is_wire(i) ? sc_trace(file, variables[i].wire, stimulus::label(i))
                         : sc_trace(file, variables[i].count, stimulus::label(i));
  }
  source.play([&](std::size_t i, std::uint16_t value) { variables[i] = {value != 0, value}; });
  sc_core::sc_close_vcd_trace_file(file);
}

void write_by_probes(const stimulus& source) {
  instruments owner;
  std::deque<probe> probes;
  signal_list signals;
  for (std::size_t i = 0; i < source.busy + source.idle; ++i) {
    const probe_style style = stimulus::is_wire(i) ? probe_style::wire : probe_style::level;
    signals.push_back({stimulus::label(i), &probes.emplace_back(owner, "", style, "")});
  }
  wave_recorder recorder(signals, {}, kernel_time);
  recorder.add(std::make_unique<vcd_writer>(source.name + ".vcd", signals), mebibytes(1U << 30U));
  source.play(
      [&](std::size_t i, std::uint16_t value) { signals[i].source->set(kernel_time(), value); });
  recorder.finish(kernel_time());
}

}  // namespace
}  // namespace linkwave

int sc_main(int argc, char** argv) {
  if (argc != 6) return 2;
  const linkwave::stimulus source{argv[2], std::stoul(argv[3]), std::stoul(argv[4]),
                                  std::stoul(argv[5])};
  std::string_view(argv[1]) == "sc_trace" ? write_by_sc_trace(source) : write_by_probes(source);
  return 0;
}
