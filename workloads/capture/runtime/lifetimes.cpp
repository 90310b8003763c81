// The start and end of the process and of its threads. The heap and the stacks are put at the same
// addresses in every run.
#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "workloads/capture/runtime/clocks.hpp"
#include "workloads/capture/runtime/locks.hpp"
#include "workloads/capture/runtime/references.hpp"
#include "workloads/capture/runtime/replace.hpp"
#include "workloads/capture/runtime/spinning.hpp"

namespace linkwave::capture {

int programs_main(int count, char** arguments, char** environment) asm("__real_main");
extern char end_of_statics asm("_end");

namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t least_stack = 64 * mebibyte;

/// Returns the lowest address. The top is the same whatever the size, with a gap above it.
void* map_stack(const thread& owner, std::size_t size) {
  const std::uintptr_t top = first_stack + (number_of(owner) + 1) * stack_span - mebibyte;
  if (size > stack_span / 2) refuse("asks for a stack of over 2 GiB");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is the point
  void* stack = mmap(reinterpret_cast<void*>(top - size), size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0);
  if (stack == MAP_FAILED) refuse("has no memory left for a stack");
  return stack;
}

/// Its destructor ends the thread's turn, in the last round, after those of the program's keys.
pthread_key_t exit_key;
char exit_rounds[PTHREAD_DESTRUCTOR_ITERATIONS];

void on_thread_exit(void* round) {
  char* next = static_cast<char*>(round) + 1;
  if (next == exit_rounds + sizeof exit_rounds) return retire();
  pthread_setspecific(exit_key, next);
}

void* run_thread(void* slot) {
  thread& self = *static_cast<thread*>(slot);
  await_baton(self);
  pthread_setspecific(exit_key, exit_rounds);
  note(event_kind::observe, &self);
  return self.routine(self.value);
}

thread* thread_of(pthread_t handle) {
  for (thread* each = threads; each != threads + thread_count; ++each) {
    if (each->life != thread::stage::vacant && each->handle == handle) return each;
  }
  return nullptr;
}

int join_thread(pthread_t handle, void** result, instant deadline) {
  take_turn();
  thread* other = thread_of(handle);
  if (other == nullptr) return ESRCH;
  if (other == running) return EDEADLK;
  if (other->is_detached) return EINVAL;
  if (other->life == thread::stage::live) {
    if (deadline == no_waiting) return EBUSY;
    running->joined = other;
    block(other, "a thread", deadline);
    running->joined = nullptr;
    if (other->life == thread::stage::live) return ETIMEDOUT;
  }
  if (other->clock > now()) running->clock += other->clock - now();
  note(event_kind::observe, other);
  if (result != nullptr) *result = other->value;
  other->life = thread::stage::vacant;
  return 0;
}

void fix_heap() {
  // The kernel starts the heap at random, within a gibibyte of the statics.
  constexpr std::uintptr_t step = 64 * mebibyte;
  const std::uintptr_t start =
      (reinterpret_cast<std::uintptr_t>(&end_of_statics) / step + 18) * step;
  sbrk(static_cast<std::intptr_t>(start - reinterpret_cast<std::uintptr_t>(sbrk(0))));
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_MAX, 0);
  // The size of a buffer from the heap would depend on where the stream leads.
  static char buffers[2][BUFSIZ];
  (void)std::setvbuf(stdin, buffers[0], _IOFBF, BUFSIZ);
  (void)std::setvbuf(stdout, buffers[1], _IOLBF, BUFSIZ);
}

void start_process(int /*count*/, char** arguments, char** /*environment*/) {
  system_stack = reinterpret_cast<std::uintptr_t>(arguments);
  fix_heap();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  fcntl(event_descriptor, F_SETFD, FD_CLOEXEC);
  (void)std::signal(SIGPIPE, SIG_DFL);
  running->life = thread::stage::live;
  running->handle = pthread_self();
  pthread_key_create(&exit_key, on_thread_exit);
  pthread_setspecific(exit_key, exit_rounds);
}

/// These run before any library's constructors, and after the program's destructors.
[[gnu::section(".preinit_array"), gnu::used]] constexpr auto* starter = start_process;
[[gnu::destructor(101)]] void end_process() { close_log(event_kind::end); }

}  // namespace

LINKWAVE_DEFINE(int, enter_main, "__wrap_main", int count, char** arguments) {
  static int given_count;
  static char** given;
  given_count = count;
  given = arguments;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  const std::size_t wanted = limit.rlim_cur < stack_span / 2 ? limit.rlim_cur : stack_span / 2;
  const std::size_t size = wanted / mebibyte * mebibyte + least_stack;
  ucontext_t context{};
  getcontext(&context);
  context.uc_stack.ss_size = size < stack_span / 2 ? size : stack_span / 2;
  context.uc_stack.ss_sp = map_stack(*running, context.uc_stack.ss_size);
  makecontext(&context, [] { std::exit(programs_main(given_count, given, environ)); }, 0);
  return setcontext(&context);
}

REPLACE(int, pthread_create, pthread_t* handle, const pthread_attr_t* wishes,
        void* (*routine)(void*), void* argument) {
  count_write();
  take_turn();
  thread* child = threads + 1;
  while (child != threads + most_threads && child->life != thread::stage::vacant) ++child;
  if (child == threads + most_threads) refuse("has over 4,096 threads at once");
  std::size_t size = 0;
  int detachment = PTHREAD_CREATE_JOINABLE;
  if (wishes != nullptr) {
    pthread_attr_getstacksize(wishes, &size);
    pthread_attr_getdetachstate(wishes, &detachment);
  }
  size = size / mebibyte * mebibyte + least_stack;
  *child = {
      .is_detached = detachment == PTHREAD_CREATE_DETACHED, .routine = routine, .value = argument};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, map_stack(*child, size), size);
  const int error = ORIGINAL(pthread_create)(&child->handle, &attributes, run_thread, child);
  pthread_attr_destroy(&attributes);
  if (error != 0) return error;
  *handle = child->handle;
  child->life = thread::stage::live;
  if (number_of(*child) == thread_count) ++thread_count;
  note(event_kind::publish, child);
  wake(*child);
  return 0;
}

REPLACE(int, pthread_join, pthread_t handle, void** result) {
  return join_thread(handle, result, never);
}
REPLACE(int, pthread_tryjoin_np, pthread_t handle, void** result) {
  return join_thread(handle, result, no_waiting);
}
REPLACE(int, pthread_timedjoin_np, pthread_t handle, void** result, const timespec* time) {
  return join_thread(handle, result, deadline_at(time));
}

REPLACE(int, pthread_detach, pthread_t handle) {
  thread* other = thread_of(handle);
  if (other == nullptr) return ESRCH;
  other->is_detached = true;
  if (other->life == thread::stage::finished) other->life = thread::stage::vacant;
  return 0;
}

REPLACE(int, pthread_cancel, void) { refuse("calls pthread_cancel"); }
REPLACE(int, pthread_kill, void) { refuse("calls pthread_kill"); }
REPLACE(int, fork, void) { refuse("calls fork"); }
REPLACE(int, thrd_create, void) { refuse("uses C11's threads.h rather than pthreads"); }

}  // namespace linkwave::capture
