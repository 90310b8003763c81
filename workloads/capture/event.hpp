// What a program that is being recorded tells linkwave. Its threads run one at a time, so its
// events have one order.
#pragma once

#include <cstdint>

namespace linkwave::capture {

/// The pipe of events, in the program.
inline constexpr int event_descriptor = 200;

/// Thread n's stack lies in the nth span. Only the system's own mappings come after those.
inline constexpr std::uint64_t first_stack = 0x2000'0000'0000;
inline constexpr std::uint64_t stack_span = std::uint64_t{1} << 32U;
inline constexpr std::uint32_t most_threads = 4096;

/// The object is the address of a datum, a mutex or the like, unless it says otherwise.
enum class event_kind : std::uint8_t {
  read,
  write,
  turn,        ///< the thread of this number runs from now on
  lock,        ///< the thread has been given the mutex
  unlock,      ///< it gives the mutex up
  keep_order,  ///< the order in which threads take this mutex carries meaning
  signal,      ///< so does that of the last mutex it took, since it signals a condition variable
  publish,     ///< whoever observes the object comes after this
  contribute,  ///< the same, and they still come after its earlier publishers
  observe,     ///< the thread goes on only after those
  enqueue,     ///< a semaphore's post
  dequeue,     ///< the thread goes on only after the oldest post that is left
  forget,      ///< the object starts afresh
  barrier,     ///< every thread is at one barrier, or is waiting to join another
  end,         ///< the program has exited
  letter,      ///< the object is the next character of the message for one of the two below
  deadlock,
  refusal,
};

struct event {
  std::uint64_t object;
  /// Executed since the previous event.
  std::uint64_t instructions : 48;
  std::uint64_t size : 8;
  event_kind kind : 8;
};

}  // namespace linkwave::capture
