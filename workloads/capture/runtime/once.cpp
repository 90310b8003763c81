// Things that happen once: pthread_once, and the construction of C++'s local statics. A thread must
// never be left holding a lock of the C library, which another would then wait for endlessly.
#include <cstdio>

#include "workloads/capture/runtime/locks.hpp"
#include "workloads/capture/runtime/replace.hpp"

namespace linkwave::capture {

/// Both kinds of control word start at zero. The compiler tests a guard's first byte itself.
struct once_state {
  bool is_done;
  bool is_begun;
};

namespace {

/// Returns whether it falls to this thread.
bool begin_once(once_state* once) {
  take_turn();
  while (once->is_begun && !once->is_done) block(once, "an initialization");
  note(event_kind::observe, once);
  once->is_begun = true;
  return !once->is_done;
}

void end_once(once_state* once, bool succeeded) {
  *once = {succeeded, succeeded};
  note(event_kind::publish, once);
  wake_all(once);
}

pthread_mutex_t streams_mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

}  // namespace

REPLACE(int, pthread_once, once_state* once, void (*routine)()) {
  if (!begin_once(once)) return 0;
  try {
    routine();
  } catch (...) {
    end_once(once, false);
    throw;
  }
  end_once(once, true);
  return 0;
}

LINKWAVE_DEFINE(int, acquire_guard, "__cxa_guard_acquire", once_state* guard) {
  return begin_once(guard) ? 1 : 0;
}
LINKWAVE_DEFINE(void, release_guard, "__cxa_guard_release", once_state* guard) {
  end_once(guard, true);
}
LINKWAVE_DEFINE(void, abort_guard, "__cxa_guard_abort", once_state* guard) {
  end_once(guard, false);
}

REPLACE(void, flockfile, FILE* /*stream*/) { lock_mutex(&streams_mutex); }
REPLACE(int, ftrylockfile, FILE* /*stream*/) { return lock_mutex(&streams_mutex, no_waiting); }
REPLACE(void, funlockfile, FILE* /*stream*/) { unlock_mutex(&streams_mutex); }

}  // namespace linkwave::capture
