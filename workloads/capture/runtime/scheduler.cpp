#include "workloads/capture/runtime/scheduler.hpp"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "workloads/capture/runtime/replace.hpp"

namespace linkwave::capture {

thread threads[most_threads];
unsigned thread_count = 1;
thread* running = threads;

namespace {

/// When the earliest of the other threads is due.
instant rival_due = never;
std::uint64_t tickets = 0;
thread* just_retired = nullptr;

void futex_call(std::uint32_t& word, int command, std::uint32_t value) {
  static decltype(&syscall) call = nullptr;
  if (call == nullptr) call = ORIGINAL(syscall);
  const int programs_errno = errno;
  call(SYS_futex, &word, command, value, nullptr);
  errno = programs_errno;
}

/// Null if no thread is live.
thread* earliest_thread(const thread* except = nullptr) {
  thread* earliest = nullptr;
  for (thread* each = threads; each != threads + thread_count; ++each) {
    if (each->life != thread::stage::live || each == except) continue;
    if (earliest == nullptr || each->due < earliest->due) earliest = each;
  }
  return earliest;
}

void hand_over(thread& next) {
  if (next.due == never) report_deadlock();
  const thread* rival = earliest_thread(&next);
  rival_due = rival == nullptr ? never : rival->due;
  running->clock = now();
  append_event(event_kind::turn, number_of(next));
  next.clock = next.due;
  running = &next;
  __atomic_store_n(&next.baton, 1, __ATOMIC_RELEASE);
  futex_call(next.baton, FUTEX_WAKE_PRIVATE, 1);
}

void rest_until(instant due) {
  thread& self = *running;
  self.due = due;
  hand_over(*earliest_thread());
  await_baton(self);
}

/// The C library's clean-up of a thread uses the heap, so nothing may run beside it.
void bury_retired() {
  if (just_retired == nullptr) return;
  ORIGINAL(pthread_join)(just_retired->handle, &just_retired->value);
  if (just_retired->is_detached) just_retired->life = thread::stage::vacant;
  just_retired = nullptr;
}

}  // namespace

void await_baton(thread& self) {
  while (__atomic_exchange_n(&self.baton, 0, __ATOMIC_ACQUIRE) == 0) {
    futex_call(self.baton, FUTEX_WAIT_PRIVATE, 0);
  }
  bury_retired();
}

void take_turn(instant lead) {
  if (now() > rival_due && now() - rival_due > lead) rest_until(now());
}

bool block(const volatile void* object, const char* name, instant deadline) {
  thread& self = *running;
  self.awaited = object;
  self.awaited_name = name;
  self.ticket = ++tickets;
  rest_until(deadline > now() ? deadline : now());
  const bool was_woken = self.awaited == nullptr;
  self.awaited = nullptr;
  return was_woken;
}

thread* first_waiter(const volatile void* object) {
  thread* first = nullptr;
  for (thread* each = threads; each != threads + thread_count; ++each) {
    if (each->awaited == object && (first == nullptr || each->ticket < first->ticket)) first = each;
  }
  return first;
}

void wake(thread& sleeper) {
  sleeper.awaited = nullptr;
  sleeper.due = sleeper.clock > now() ? sleeper.clock : now();
  rival_due = sleeper.due < rival_due ? sleeper.due : rival_due;
}

void wake_all(const volatile void* object) {
  while (thread* sleeper = first_waiter(object)) wake(*sleeper);
}

bool await_signal(const volatile void* object, const char* name, instant deadline) {
  if (!block(object, name, deadline)) return false;
  note(event_kind::observe, running);
  return true;
}

bool signal_one(const volatile void* object) {
  thread* sleeper = first_waiter(object);
  if (sleeper == nullptr) return false;
  note(event_kind::publish, sleeper);
  wake(*sleeper);
  return true;
}

void signal_all(const volatile void* object) {
  while (signal_one(object)) continue;
}

void retire() {
  take_turn();
  // The last thread goes on to run the program's exit handlers.
  if (earliest_thread(running) == nullptr) return;
  note(event_kind::publish, running);
  wake_all(running);
  running->life = thread::stage::finished;
  just_retired = running;
  hand_over(*earliest_thread());
}

void report_deadlock() {
  for (const thread* each = threads; each != threads + thread_count; ++each) {
    if (each->life != thread::stage::live) continue;
    explain("\n  thread %u ", number_of(*each));
    if (each->awaited == nullptr || each->due != never) {
      explain("spins, and nothing that it reads can change");
    } else if (each->joined != nullptr) {
      explain("waits to join thread %u", number_of(*each->joined));
    } else {
      explain("waits for %s at %p", each->awaited_name, const_cast<const void*>(each->awaited));
    }
  }
  fail(event_kind::deadlock);
}

}  // namespace linkwave::capture
