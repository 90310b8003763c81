// Writes a Value Change Dump, in picoseconds. States are strings, an extension that GTKWave reads.
#pragma once

#include <filesystem>
#include <optional>

#include "models/core/output_file.hpp"
#include "waves/signal_list.hpp"

namespace linkwave {

/// Empty while a probe is at rest.
using signal_value = std::optional<std::uint64_t>;

class vcd_writer {
 public:
  /// Writes the header, with a scope for each module.
  vcd_writer(const std::filesystem::path& path, const signal_list& signals);

  /// Times must rise.
  void advance(sim_time time);
  void change(std::uint32_t signal, signal_value value);

  /// Brackets the values with which the dump begins.
  void begin_initial_values() { append("$dumpvars\n"); }
  void end_initial_values() { append("$end\n"); }

  void close();

 private:
  struct variable {
    const probe* source;
    std::string ending;  // the identifier and the newline
  };

  void declare(const signal_list& signals);
  char* room_for(std::size_t size);
  void append(std::string_view text);

  output_file file_;
  std::vector<variable> variables_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

}  // namespace linkwave
