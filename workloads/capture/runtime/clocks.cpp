// Every clock starts at the same date in each run, and counts the thread's instructions. A sleep
// lets the others run, and takes no time in the trace.
#include "workloads/capture/runtime/clocks.hpp"

#include <sys/time.h>
#include <unistd.h>

#include "workloads/capture/runtime/replace.hpp"

namespace linkwave::capture {
namespace {

constexpr instant second = 1'000'000'000;
constexpr instant microsecond = 1000;
constexpr time_t start_of_2000 = 946'684'800;

instant length_of(time_t seconds, long nanoseconds) {
  if (seconds < 0) return 0;
  const auto whole = static_cast<instant>(seconds);
  return whole > never / 4 / second ? never : whole * second + nanoseconds;
}

/// A call takes a while, so that a loop which does nothing else reaches its deadline soon.
instant read_clock() {
  running->clock += 20;
  take_turn(long_lead);
  return now();
}

int sleep_until(instant deadline) {
  block(&running->clock, "the end of a sleep", deadline);
  return 0;
}

}  // namespace

instant deadline_at(const timespec* time) {
  return time == nullptr ? never : length_of(time->tv_sec - start_of_2000, time->tv_nsec);
}

instant deadline_after(const timespec* duration) {
  const instant length =
      duration == nullptr ? never : length_of(duration->tv_sec, duration->tv_nsec);
  return length == never ? never : now() + length;
}

REPLACE(int, clock_gettime, clockid_t /*clock*/, timespec* time) {
  const instant read = read_clock();
  *time = {start_of_2000 + static_cast<time_t>(read / second), static_cast<long>(read % second)};
  return 0;
}

REPLACE(int, timespec_get, timespec* time, int base) {
  own_clock_gettime(CLOCK_REALTIME, time);
  return base;
}

REPLACE(int, gettimeofday, timeval* time, void* /*zone*/) {
  timespec read{};
  own_clock_gettime(CLOCK_REALTIME, &read);
  if (time != nullptr) *time = {read.tv_sec, read.tv_nsec / static_cast<long>(microsecond)};
  return 0;
}

REPLACE(time_t, time, time_t* copy) {
  const time_t read = start_of_2000 + static_cast<time_t>(read_clock() / second);
  if (copy != nullptr) *copy = read;
  return read;
}

REPLACE(clock_t, clock, void) { return static_cast<clock_t>(read_clock() / microsecond); }

REPLACE(int, clock_nanosleep, clockid_t /*clock*/, int flags, const timespec* time,
        timespec* /*left*/) {
  return sleep_until((flags & TIMER_ABSTIME) != 0 ? deadline_at(time) : deadline_after(time));
}

REPLACE(int, nanosleep, const timespec* duration, timespec* /*left*/) {
  return sleep_until(deadline_after(duration));
}

REPLACE(int, usleep, useconds_t length) { return sleep_until(now() + length * microsecond); }
REPLACE(unsigned, sleep, unsigned length) { return sleep_until(now() + length * second); }
REPLACE(int, pause, void) { return sleep_until(never); }

REPLACE(int, sched_yield, void) {
  read_clock();
  return 0;
}

}  // namespace linkwave::capture
