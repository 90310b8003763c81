// Runs the program's threads one at a time. Each has a clock that counts its instructions, and the
// one whose clock is earliest goes next. So a run repeats, and work is shared out as it would be
// with a processor for each thread.
#pragma once

#include <pthread.h>

#include <cstdint>

#include "workloads/capture/runtime/event_log.hpp"

namespace linkwave::capture {

/// The program is told that an instruction takes a nanosecond.
using instant = std::uint64_t;
inline constexpr instant never = ~instant{0};

/// What a thread has read since it last wrote.
struct recent_reads {
  const volatile void* addresses[8];
  unsigned count;
  /// Reads since the last one of a new address.
  std::uint64_t repeats;
  std::uint64_t repeats_at_rest;
  instant polled_at;
};

struct thread {
  enum class stage : std::uint8_t { vacant, live, finished };

  stage life;
  instant clock;
  /// When it runs next, unless it is woken first.
  instant due;
  /// While it is blocked: on what, what to call that, and its place in the queue.
  const volatile void* awaited;
  const char* awaited_name;
  std::uint64_t ticket;
  /// The thread that it is waiting to join.
  const thread* joined;
  bool is_detached;
  /// Whether it has written since it last took a mutex.
  bool has_written;
  recent_reads recent;
  std::uint32_t baton;
  pthread_t handle;
  void* (*routine)(void*);
  /// The routine's argument, and later its result.
  void* value;
};

/// By number. A new thread takes the lowest that is vacant.
extern thread threads[most_threads];
extern unsigned thread_count;
extern thread* running;

inline unsigned number_of(const thread& one) { return static_cast<unsigned>(&one - threads); }
inline instant now() { return running->clock + linkwave_instructions; }

/// Logs an event of the running thread.
inline void note(event_kind kind, const volatile void* object, std::size_t size = 0) {
  running->clock = now();
  append_event(kind, reinterpret_cast<std::uintptr_t>(object), size);
}

/// How far a thread's clock may lead the others': between synchronizations, and at one.
inline constexpr instant long_lead = 50'000;
inline constexpr instant short_lead = 200;

/// Lets the threads that are further behind than that run first.
void take_turn(instant lead = short_lead);

/// Returns whether the thread was woken before the deadline. `name` is as in "a mutex".
bool block(const volatile void* object, const char* name, instant deadline = never);

/// The thread that has been blocked on the object for longest, or null.
thread* first_waiter(const volatile void* object);
void wake(thread& sleeper);
void wake_all(const volatile void* object);

/// A pair of calls that also puts the sleeper after its waker in the trace.
bool await_signal(const volatile void* object, const char* name, instant deadline = never);
bool signal_one(const volatile void* object);
void signal_all(const volatile void* object);

/// A new thread's first call, and a thread's last.
void await_baton(thread& self);
void retire();

/// Says what each thread waits for, and ends the program.
[[noreturn]] void report_deadlock();

}  // namespace linkwave::capture
