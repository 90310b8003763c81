#include "workloads/capture/runtime/spinning.hpp"

namespace linkwave::capture {
namespace {

constexpr unsigned reads_kept = sizeof(recent_reads::addresses) / sizeof(void*);
constexpr instant longest_spin_loop = 100;
constexpr std::uint64_t repeats_before_rest = 4;
/// A loop may also end by counting, so a rest ends too. Each is twice as long as the last.
constexpr instant rest_per_repeat = 4096;
/// A program is taken to be stuck when its threads, all spinning or blocked, have repeated so much.
constexpr std::uint64_t hopeless_repeats = std::uint64_t{1} << 25U;

bool has_read(const recent_reads& recent, const volatile void* address) {
  for (unsigned i = 0; i < recent.count && i < reads_kept; ++i) {
    if (recent.addresses[i] == address) return true;
  }
  return false;
}

void start_counting(recent_reads& recent) { recent.repeats = recent.repeats_at_rest = 0; }

bool is_hopeless() {
  std::uint64_t repeats = 0;
  for (const thread* each = threads; each != threads + thread_count; ++each) {
    if (each->life != thread::stage::live || (each != running && each->due == never)) continue;
    if (each->recent.repeats < hopeless_repeats / most_threads) return false;
    repeats += each->recent.repeats;
  }
  return repeats >= hopeless_repeats;
}

}  // namespace

bool count_read(const volatile void* address) {
  recent_reads& recent = running->recent;
  if (has_read(recent, address)) {
    ++recent.repeats;
    return true;
  }
  recent.addresses[recent.count++ % reads_kept] = address;
  start_counting(recent);
  return false;
}

void count_write() {
  running->has_written = true;
  running->recent.count = 0;
  start_counting(running->recent);
}

bool poll(const volatile void* address) {
  recent_reads& recent = running->recent;
  if (now() - recent.polled_at > longest_spin_loop) start_counting(recent);
  const bool is_repeat = count_read(address);
  if (recent.repeats >= 2 * recent.repeats_at_rest + repeats_before_rest) {
    if (is_hopeless()) report_deadlock();
    recent.repeats_at_rest = recent.repeats;
    block(&recent, "a flag", now() + recent.repeats * rest_per_repeat);
  } else if (recent.repeats_at_rest == 0) {
    take_turn();
  }
  recent.polled_at = now();
  return is_repeat;
}

void announce_change(const volatile void* address) {
  for (thread* each = threads; each != threads + thread_count; ++each) {
    if (each == running || !has_read(each->recent, address)) continue;
    start_counting(each->recent);
    if (each->awaited == &each->recent) wake(*each);
  }
}

}  // namespace linkwave::capture
