// A figure over the seeds of a point.
#pragma once

#include "cli/sweep/run_record.hpp"

namespace linkwave {

struct estimate {
  /// With one sample, or equal ones, its text is as exact as theirs.
  figure mean;
  /// Half the width of the 95% confidence interval, by Student's t. It takes two samples.
  std::optional<double> interval;
};

/// Samples without a value are left out.
estimate estimate_from(const std::vector<figure>& samples);

}  // namespace linkwave
