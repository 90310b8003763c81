#include "workloads/capture/runtime/event_log.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstdio>

std::uint64_t linkwave_instructions = 0;

namespace linkwave::capture {
namespace {

constexpr std::size_t events_a_write = 4096;
event unsent[events_a_write];
std::size_t unsent_count = 0;
bool is_closed = false;

void send_events() {
  const int programs_errno = errno;
  const char* next = reinterpret_cast<const char*>(unsent);
  for (std::size_t left = is_closed ? 0 : unsent_count * sizeof(event); left > 0;) {
    const ssize_t sent = write(event_descriptor, next, left);
    if (sent < 0 && errno == EINTR) continue;
    if (sent < 0) _exit(1);
    next += sent;
    left -= sent;
  }
  unsent_count = 0;
  errno = programs_errno;
}

}  // namespace

void append_event(event_kind kind, std::uint64_t object, std::size_t size) {
  unsent[unsent_count++] = {object, linkwave_instructions & 0xffff'ffff'ffffU, size & 0xffU, kind};
  linkwave_instructions = 0;
  if (unsent_count == events_a_write) send_events();
}

void close_log(event_kind last) {
  append_event(last, 0);
  send_events();
  is_closed = true;
}

void explain(const char* format, ...) {
  char text[200];
  va_list arguments;
  va_start(arguments, format);
  (void)std::vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  for (const char* next = text; *next != '\0'; ++next) append_event(event_kind::letter, *next);
}

void fail(event_kind failure) {
  close_log(failure);
  _exit(1);
}

void refuse(const char* deed) {
  explain("%s", deed);
  fail(event_kind::refusal);
}

}  // namespace linkwave::capture
