// A GTKWave save file that shows a waveform's useful signals in order.
#pragma once

#include <filesystem>

#include "models/core/statistics.hpp"
#include "waves/signal_list.hpp"

namespace linkwave {

/// The save file that belongs beside a waveform.
std::filesystem::path view_path(const std::filesystem::path& waveform);

/// Signals of one kind, such as every processor's state, stand together in a named group. With
/// `show_all`, the view also takes the probes that it would leave out.
void write_gtkwave_view(const std::filesystem::path& waveform, const signal_list& signals,
                        bool show_all, time_window first_screen);

}  // namespace linkwave
