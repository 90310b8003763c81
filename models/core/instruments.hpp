// The statistics and probes that hang on one component. They add themselves when constructed.
#pragma once

#include <vector>

namespace linkwave {

class probe;
class statistic;

struct instruments {
  std::vector<statistic*> statistics;
  std::vector<probe*> probes;
};

}  // namespace linkwave
