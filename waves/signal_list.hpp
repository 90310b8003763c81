// The probes of a simulation by path, and the choice among them.
#pragma once

#include <string>
#include <vector>

#include "models/core/probe.hpp"

namespace linkwave {

struct wave_signal {
  std::string path;  ///< such as "node[3].cpu.state"
  probe* source;

  /// The number of bits in a VCD file. A state is a string, which declares one.
  unsigned width() const;

  /// "[63:0]" for a vector, and nothing for a single bit or a state.
  std::string bit_range() const {
    return width() == 1 ? "" : "[" + std::to_string(width() - 1) + ":0]";
  }
};

using signal_list = std::vector<wave_signal>;

/// The top scope of every waveform.
inline constexpr const char* top_scope = "platform";

/// The signals that match any glob, or lie inside a module that does; all of them without a glob.
/// Throws input_error for a glob that matches nothing.
signal_list select_signals(const signal_list& all, const std::vector<std::string>& globs);

}  // namespace linkwave
