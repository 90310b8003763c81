// The program's end of the pipe of events.
#pragma once

#include <cstddef>
#include <cstdint>

#include "workloads/capture/event.hpp"

/// Executed since the last event. The program's own code adds to it.
extern "C" std::uint64_t linkwave_instructions;

namespace linkwave::capture {

void append_event(event_kind kind, std::uint64_t object, std::size_t size = 0);

/// Sends the last event. Any later one is dropped.
void close_log(event_kind last);

/// Adds to the message of a failure.
[[gnu::format(printf, 1, 2)]] void explain(const char* format, ...);
[[noreturn]] void fail(event_kind failure);

/// Ends a program that does what cannot be recorded, such as "calls fork".
[[noreturn]] void refuse(const char* deed);

}  // namespace linkwave::capture
