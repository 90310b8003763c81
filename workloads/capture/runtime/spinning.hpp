// Notices a thread that reads the same few addresses in a tight loop and writes nothing, and rests
// it until one of them changes. The trace then has a wait where the program had a spin.
#pragma once

#include "workloads/capture/runtime/scheduler.hpp"

namespace linkwave::capture {

/// Returns whether the thread has read the address lately, with no write since.
bool count_read(const volatile void* address);
void count_write();

/// Takes a turn before the thread looks at a flag or a lock. Returns as `count_read` does.
bool poll(const volatile void* address);

/// Wakes the threads that spin on the address.
void announce_change(const volatile void* address);

}  // namespace linkwave::capture
