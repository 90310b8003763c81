// Writes a Value Change Dump, in picoseconds. States are strings, an extension that GTKWave reads.
#pragma once

#include <array>

#include "waves/wave_writer.hpp"

namespace linkwave {

class vcd_writer : public wave_writer {
 public:
  /// Writes the header, with a scope for each module.
  vcd_writer(const std::filesystem::path& path, const signal_list& signals);

  void begin(sim_time time, const std::vector<signal_value>& values) override;
  void advance(sim_time time) override;
  void change(std::uint32_t signal, signal_value value) override;

 private:
  struct variable {
    probe_style style;
    std::uint8_t ending_size;
    std::array<char, 8> ending;            // the identifier and the newline
    std::vector<std::string> state_lines;  // whole
  };

  void declare(const signal_list& signals);

  std::vector<variable> variables_;
};

}  // namespace linkwave
