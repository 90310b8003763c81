// The short summary that a run prints for a person to read.
#pragma once

#include "platforms/netlist/machine.hpp"

namespace linkwave {

/// Four significant digits, in the unit that suits: "38.21 ms".
std::string readable(sim_time time);
std::string readable_nanoseconds(double value);

/// Says on standard error why a run did not complete.
void complain_of(const run_outcome& outcome);

std::string text_summary(const std::string& title, const run_results& results, clock_domain clock);

}  // namespace linkwave
