// The program's reads and writes.
#pragma once

#include "workloads/capture/runtime/scheduler.hpp"

namespace linkwave::capture {

/// The top of the stack that the process began on. It has the arguments and the environment, lies
/// somewhere else in each run, and is left out of the trace.
extern std::uintptr_t system_stack;

void note_reference(event_kind kind, const volatile void* address, std::size_t size);

/// An atomic or volatile read comes after the write whose value it finds. Neither takes a turn.
void note_flag_read(const volatile void* address, std::size_t size);
void note_flag_write(const volatile void* address, std::size_t size,
                     event_kind release = event_kind::publish);

}  // namespace linkwave::capture
