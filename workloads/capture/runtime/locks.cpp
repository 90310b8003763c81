// The C library still initializes these objects, and their state is kept in its fields.
#include "workloads/capture/runtime/locks.hpp"

#include <cerrno>

#include "workloads/capture/runtime/clocks.hpp"
#include "workloads/capture/runtime/replace.hpp"
#include "workloads/capture/runtime/spinning.hpp"

namespace linkwave::capture {
namespace {

/// A lock's word is zero, or this of its holder.
int mark_of(const thread& holder) { return static_cast<int>(number_of(holder)) + 1; }

/// Those who try a lock over and over watch this address. They want to hear of every release, and
/// those who poll the data under the lock only of one that follows a write.
const volatile void* vacancy_of(const volatile int& word) {
  return reinterpret_cast<const volatile char*>(&word) + 1;
}

int take_lock(volatile int& word, instant deadline) {
  const bool is_try = deadline == no_waiting;
  const bool is_polling = poll(is_try && word != 0 ? vacancy_of(word) : &word);
  if (word == 0) {
    word = mark_of(*running);
  } else if (is_try) {
    return EBUSY;
  } else if (!block(&word, "a mutex", deadline)) {
    return ETIMEDOUT;
  }
  if (is_polling) note(event_kind::keep_order, &word);
  note(event_kind::lock, &word);
  running->has_written = false;
  return 0;
}

int release_lock(volatile int& word) {
  if (word == 0) return EPERM;
  note(event_kind::unlock, &word);
  thread* next = first_waiter(&word);
  word = next == nullptr ? 0 : mark_of(*next);
  if (next != nullptr) wake(*next);
  announce_change(vacancy_of(word));
  if (running->has_written) announce_change(&word);
  return 0;
}

int type_of(const pthread_mutex_t* mutex) { return mutex->__data.__kind & 3; }

bool checks_its_holder(const pthread_mutex_t* mutex) {
  return type_of(mutex) == PTHREAD_MUTEX_RECURSIVE || type_of(mutex) == PTHREAD_MUTEX_ERRORCHECK;
}

enum class lock_use : std::uint8_t { reading, writing };

/// Readers publish their releases here, and writers at the lock's own address.
const void* readers_of(const pthread_rwlock_t* lock) { return &lock->__data.__cur_writer; }

int take_shared_lock(pthread_rwlock_t* lock, lock_use use, instant deadline) {
  auto& state = lock->__data;
  if (state.__cur_writer == mark_of(*running) && deadline != no_waiting) return EDEADLK;
  poll(lock);
  const bool writes = use == lock_use::writing;
  // A reader lets waiting writers go first, but only for a while: it may hold the lock already.
  constexpr instant courtesy = 100'000;
  if (!writes && deadline != no_waiting && first_waiter(lock) != nullptr) {
    block(lock, "a read-write lock", now() + courtesy);
  }
  while (state.__cur_writer != 0 || (writes && state.__readers != 0)) {
    if (deadline == no_waiting) return EBUSY;
    if (!block(lock, "a read-write lock", deadline)) return ETIMEDOUT;
  }
  note(event_kind::observe, lock);
  if (writes) {
    note(event_kind::observe, readers_of(lock));
    note(event_kind::forget, readers_of(lock));
    state.__cur_writer = mark_of(*running);
  } else {
    ++state.__readers;
  }
  return 0;
}

}  // namespace

int lock_mutex(pthread_mutex_t* mutex, instant deadline) {
  auto& state = mutex->__data;
  if (state.__lock != mark_of(*running) || !checks_its_holder(mutex)) {
    return take_lock(state.__lock, deadline);
  }
  if (type_of(mutex) == PTHREAD_MUTEX_ERRORCHECK) return deadline == no_waiting ? EBUSY : EDEADLK;
  ++state.__count;
  return 0;
}

int unlock_mutex(pthread_mutex_t* mutex) {
  auto& state = mutex->__data;
  if (checks_its_holder(mutex) && state.__lock != mark_of(*running)) return EPERM;
  if (state.__count == 0) return release_lock(state.__lock);
  --state.__count;
  return 0;
}

REPLACE(int, pthread_mutex_lock, pthread_mutex_t* mutex) { return lock_mutex(mutex); }
REPLACE(int, pthread_mutex_trylock, pthread_mutex_t* mutex) {
  return lock_mutex(mutex, no_waiting);
}
REPLACE(int, pthread_mutex_unlock, pthread_mutex_t* mutex) { return unlock_mutex(mutex); }
REPLACE(int, pthread_mutex_timedlock, pthread_mutex_t* mutex, const timespec* time) {
  return lock_mutex(mutex, deadline_at(time));
}
REPLACE(int, pthread_mutex_clocklock, pthread_mutex_t* mutex, clockid_t /*clock*/,
        const timespec* time) {
  return lock_mutex(mutex, deadline_at(time));
}

REPLACE(int, pthread_spin_init, pthread_spinlock_t* lock, int /*shared*/) {
  *lock = 0;
  return 0;
}
REPLACE(int, pthread_spin_lock, pthread_spinlock_t* lock) { return take_lock(*lock, never); }
REPLACE(int, pthread_spin_trylock, pthread_spinlock_t* lock) {
  return take_lock(*lock, no_waiting);
}
REPLACE(int, pthread_spin_unlock, pthread_spinlock_t* lock) { return release_lock(*lock); }

#define SHARED_LOCK_CALLS(name, use)                                                       \
  REPLACE(int, pthread_rwlock_##name, pthread_rwlock_t* lock) {                            \
    return take_shared_lock(lock, use, never);                                             \
  }                                                                                        \
  REPLACE(int, pthread_rwlock_try##name, pthread_rwlock_t* lock) {                         \
    return take_shared_lock(lock, use, no_waiting);                                        \
  }                                                                                        \
  REPLACE(int, pthread_rwlock_timed##name, pthread_rwlock_t* lock, const timespec* time) { \
    return take_shared_lock(lock, use, deadline_at(time));                                 \
  }                                                                                        \
  REPLACE(int, pthread_rwlock_clock##name, pthread_rwlock_t* lock, clockid_t /*clock*/,    \
          const timespec* time) {                                                          \
    return take_shared_lock(lock, use, deadline_at(time));                                 \
  }

SHARED_LOCK_CALLS(rdlock, lock_use::reading)
SHARED_LOCK_CALLS(wrlock, lock_use::writing)

REPLACE(int, pthread_rwlock_unlock, pthread_rwlock_t* lock) {
  auto& state = lock->__data;
  if (state.__cur_writer != 0) {
    state.__cur_writer = 0;
    note(event_kind::publish, lock);
    announce_change(lock);
  } else if (state.__readers != 0) {
    --state.__readers;
    note(event_kind::contribute, readers_of(lock));
  } else {
    return EPERM;
  }
  if (state.__readers == 0) wake_all(lock);
  return 0;
}

}  // namespace linkwave::capture
