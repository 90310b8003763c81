#include "workloads/capture/runtime/references.hpp"

#include <cstring>

#include "workloads/capture/runtime/replace.hpp"
#include "workloads/capture/runtime/spinning.hpp"

namespace linkwave::capture {

std::uintptr_t system_stack = 0;

namespace {

void plain_read(const void* address, std::size_t size) {
  count_read(address);
  take_turn(long_lead);
  note_reference(event_kind::read, address, size);
}

void plain_write(const void* address, std::size_t size) {
  count_write();
  take_turn(long_lead);
  note_reference(event_kind::write, address, size);
}

/// Blocks move through 16-byte registers. Either address may be null.
void move_block(const void* to, const void* from, std::size_t size) {
  constexpr std::size_t widest = 16;
  for (std::size_t done = 0; done < size; done += widest) {
    const std::size_t part = size - done < widest ? size - done : widest;
    if (from != nullptr) plain_read(static_cast<const char*>(from) + done, part);
    if (to != nullptr) plain_write(static_cast<const char*>(to) + done, part);
  }
}

}  // namespace

void note_reference(event_kind kind, const volatile void* address, std::size_t size) {
  constexpr std::uintptr_t system_stack_bytes = std::uintptr_t{64} << 20U;
  if (reinterpret_cast<std::uintptr_t>(address) > system_stack - system_stack_bytes) return;
  note(kind, address, size);
}

void note_flag_read(const volatile void* address, std::size_t size) {
  note(event_kind::observe, address);
  note_reference(event_kind::read, address, size);
}

void note_flag_write(const volatile void* address, std::size_t size, event_kind release) {
  count_write();
  note_reference(event_kind::write, address, size);
  note(release, address);
  announce_change(address);
}

#define REFERENCE_HOOKS(size)                                                  \
  HOOK(void, read##size, const void* address) { plain_read(address, size); }   \
  HOOK(void, write##size, const void* address) { plain_write(address, size); } \
  HOOK(void, volatile_read##size, const void* address) {                       \
    poll(address);                                                             \
    note_flag_read(address, size);                                             \
  }                                                                            \
  HOOK(void, volatile_write##size, const void* address) {                      \
    count_write();                                                             \
    take_turn();                                                               \
    note_flag_write(address, size);                                            \
  }

REFERENCE_HOOKS(1)
REFERENCE_HOOKS(2)
REFERENCE_HOOKS(4)
REFERENCE_HOOKS(8)
REFERENCE_HOOKS(16)

HOOK(void, init, void) {}
HOOK(void, read_range, const void* address, std::size_t size) {
  move_block(nullptr, address, size);
}
HOOK(void, write_range, const void* address, std::size_t size) {
  move_block(address, nullptr, size);
}
HOOK(void, vptr_update, const void* address, const void* /*table*/) {
  plain_write(address, sizeof address);
}

// The compiler leaves these calls alone. They are renamed when the instructions are counted.
HOOK(void*, memmove, void* to, const void* from, std::size_t size) {
  move_block(to, from, size);
  return std::memmove(to, from, size);
}
HOOK(void*, memcpy, void* to, const void* from, std::size_t size) {
  return hook_memmove(to, from, size);
}
HOOK(void*, memset, void* to, int byte, std::size_t size) {
  move_block(to, nullptr, size);
  return std::memset(to, byte, size);
}

}  // namespace linkwave::capture
