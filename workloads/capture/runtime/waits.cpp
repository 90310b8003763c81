// Condition variables, barriers, semaphores, and the futexes of C++'s futures and atomic waits.
#include <linux/futex.h>
#include <semaphore.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>

#include "workloads/capture/runtime/clocks.hpp"
#include "workloads/capture/runtime/locks.hpp"
#include "workloads/capture/runtime/replace.hpp"
#include "workloads/capture/runtime/spinning.hpp"

namespace linkwave::capture {

struct barrier_state {
  unsigned expected;
  unsigned arrived;
};

struct semaphore_state {
  unsigned initial;  ///< what is left of its first value
  unsigned posted;
};

namespace {

/// Whether a thread has to wait at all depends on who had the mutex before, so that order is kept.
int await_condition(pthread_cond_t* condition, pthread_mutex_t* mutex, instant deadline) {
  take_turn();
  note(event_kind::keep_order, mutex);
  if (const int error = unlock_mutex(mutex); error != 0) return error;
  const bool was_signaled = await_signal(condition, "a condition variable", deadline);
  // Waking over and over is not spinning.
  count_write();
  lock_mutex(mutex);
  return was_signaled ? 0 : ETIMEDOUT;
}

bool holds_everyone(const barrier_state* barrier) {
  for (const thread* each = threads; each != threads + thread_count; ++each) {
    if (each->life != thread::stage::live || each == running) continue;
    if (each->awaited != barrier && (each->awaited == nullptr || each->joined == nullptr)) {
      return false;
    }
  }
  return true;
}

int failure(int error) {
  errno = error;
  return -1;
}

int take_from(semaphore_state* semaphore, instant deadline) {
  poll(semaphore);
  if (semaphore->initial > 0) {
    --semaphore->initial;
  } else {
    if (semaphore->posted > 0) {
      --semaphore->posted;
    } else if (deadline == no_waiting) {
      return failure(EAGAIN);
    } else if (!block(semaphore, "a semaphore", deadline)) {
      return failure(ETIMEDOUT);
    }
    note(event_kind::dequeue, semaphore);
  }
  count_write();
  return 0;
}

long futex(const std::uint32_t* word, int command, std::uint32_t value, const timespec* time) {
  take_turn();
  if (command == FUTEX_WAKE || command == FUTEX_WAKE_BITSET) {
    long woken = 0;
    while (woken < value && signal_one(word)) ++woken;
    return woken;
  }
  if (command != FUTEX_WAIT && command != FUTEX_WAIT_BITSET) refuse("makes its own use of futexes");
  if (*word != value) return failure(EAGAIN);
  const instant deadline = command == FUTEX_WAIT ? deadline_after(time) : deadline_at(time);
  return await_signal(word, "a future or an atomic", deadline) ? 0 : failure(ETIMEDOUT);
}

}  // namespace

REPLACE(int, pthread_cond_wait, pthread_cond_t* condition, pthread_mutex_t* mutex) {
  return await_condition(condition, mutex, never);
}
REPLACE(int, pthread_cond_timedwait, pthread_cond_t* condition, pthread_mutex_t* mutex,
        const timespec* time) {
  return await_condition(condition, mutex, deadline_at(time));
}
REPLACE(int, pthread_cond_clockwait, pthread_cond_t* condition, pthread_mutex_t* mutex,
        clockid_t /*clock*/, const timespec* time) {
  return await_condition(condition, mutex, deadline_at(time));
}
REPLACE(int, pthread_cond_signal, pthread_cond_t* condition) {
  note(event_kind::signal, condition);
  signal_one(condition);
  return 0;
}
REPLACE(int, pthread_cond_broadcast, pthread_cond_t* condition) {
  note(event_kind::signal, condition);
  signal_all(condition);
  return 0;
}

REPLACE(int, pthread_barrier_init, barrier_state* barrier, const void* /*attributes*/,
        unsigned count) {
  *barrier = {count, 0};
  return count == 0 ? EINVAL : 0;
}
REPLACE(int, pthread_barrier_destroy, barrier_state* /*barrier*/) { return 0; }

REPLACE(int, pthread_barrier_wait, barrier_state* barrier) {
  count_write();
  take_turn();
  note(event_kind::contribute, barrier);
  if (++barrier->arrived < barrier->expected) {
    await_signal(barrier, "a barrier");
    return 0;
  }
  barrier->arrived = 0;
  if (holds_everyone(barrier)) {
    note(event_kind::barrier, barrier);
    while (thread* sleeper = first_waiter(barrier)) {
      note(event_kind::forget, sleeper);
      wake(*sleeper);
    }
  } else {
    note(event_kind::observe, barrier);
    signal_all(barrier);
  }
  note(event_kind::forget, barrier);
  return PTHREAD_BARRIER_SERIAL_THREAD;
}

REPLACE(int, sem_init, semaphore_state* semaphore, int /*shared*/, unsigned value) {
  note(event_kind::forget, semaphore);
  *semaphore = {value, 0};
  return 0;
}
REPLACE(void*, sem_open, void) { refuse("calls sem_open"); }
REPLACE(int, sem_wait, semaphore_state* semaphore) { return take_from(semaphore, never); }
REPLACE(int, sem_trywait, semaphore_state* semaphore) { return take_from(semaphore, no_waiting); }
REPLACE(int, sem_timedwait, semaphore_state* semaphore, const timespec* time) {
  return take_from(semaphore, deadline_at(time));
}
REPLACE(int, sem_clockwait, semaphore_state* semaphore, clockid_t /*clock*/, const timespec* time) {
  return take_from(semaphore, deadline_at(time));
}

REPLACE(int, sem_post, semaphore_state* semaphore) {
  count_write();
  take_turn();
  note(event_kind::enqueue, semaphore);
  if (thread* sleeper = first_waiter(semaphore)) {
    wake(*sleeper);
  } else {
    ++semaphore->posted;
    announce_change(semaphore);
  }
  return 0;
}

REPLACE(int, sem_getvalue, const semaphore_state* semaphore, int* value) {
  take_turn();
  *value = static_cast<int>(semaphore->initial + semaphore->posted);
  return 0;
}

REPLACE(long, syscall, long number, ...) {
  void* arguments[6];
  va_list given;
  va_start(given, number);
  for (void*& each : arguments) each = va_arg(given, void*);
  va_end(given);
  const auto [a, b, c, d, e, f] = arguments;
  if (number != SYS_futex) return ORIGINAL(syscall)(number, a, b, c, d, e, f);
  return futex(static_cast<const std::uint32_t*>(a),
               static_cast<int>(reinterpret_cast<std::intptr_t>(b)) & FUTEX_CMD_MASK,
               static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(c)),
               static_cast<const timespec*>(d));
}

}  // namespace linkwave::capture
