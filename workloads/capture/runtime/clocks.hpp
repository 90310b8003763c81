// Time, as the program sees it.
#pragma once

#include <ctime>

#include "workloads/capture/runtime/scheduler.hpp"

namespace linkwave::capture {

/// Of a reading of any clock, and of a length of time from now. Null means `never`.
instant deadline_at(const timespec* time);
instant deadline_after(const timespec* duration);

}  // namespace linkwave::capture
