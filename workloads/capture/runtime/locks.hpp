// Mutexes and the other locks.
#pragma once

#include "workloads/capture/runtime/scheduler.hpp"

namespace linkwave::capture {

/// As a deadline, it makes a call fail at once if it would have to wait. No time is ever this one.
inline constexpr instant no_waiting = never - 1;

/// These return what their POSIX functions do.
int lock_mutex(pthread_mutex_t* mutex, instant deadline = never);
int unlock_mutex(pthread_mutex_t* mutex);

}  // namespace linkwave::capture
