// Makes a program count its own instructions, by editing the x86-64 assembly that GCC has made of
// it with -fsanitize=thread.
//
// Each straight run of instructions adds its length to a counter. What is there only for the
// instrumentation is left out of that length: its calls, their arguments, and the moves that keep
// values safe across them. docs/recording.md compares the result with Cachegrind's.
#pragma once

#include <string>
#include <string_view>

namespace linkwave::capture {

/// Also sends the calls of memcpy, memmove and memset through the runtime.
std::string with_instruction_counting(std::string_view assembly);

}  // namespace linkwave::capture
