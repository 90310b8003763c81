// Mean-value models of the networks that have no closed form when every node always has a frame.
// They take only the protocols' rules. Times are in nanoseconds, and a period is the time between
// two frames of a node.
#pragma once

#include "models/parts/shuffle_layout.hpp"

namespace linkwave::testing {

/// The time that contention adds to each frame of one CSMA/CD channel at 10 Gb/s.
double contention_of_csma_cd(int stations, double frame_ns, double flight_ns);

struct scan_timing {
  double tuning_ns;
  double poll_ns;
  double flight_ns;
};

double period_of_rainbow(int nodes, double frame_ns, const scan_timing& timing);

/// Each node has `window` frames on their way.
double period_of_teranet(const shuffle_layout& layout, double frame_ns, int window);

}  // namespace linkwave::testing
