// Atomic operations. Only one thread runs, so plain arithmetic carries them out.
#include "workloads/capture/runtime/references.hpp"
#include "workloads/capture/runtime/replace.hpp"
#include "workloads/capture/runtime/spinning.hpp"

namespace linkwave::capture {
namespace {

using word8 = std::uint8_t;
using word16 = std::uint16_t;
using word32 = std::uint32_t;
using word64 = std::uint64_t;
__extension__ using word128 = unsigned __int128;

template <class Word>
Word load_word(const volatile Word* word) {
  poll(word);
  note_flag_read(word, sizeof(Word));
  return *word;
}

template <class Word>
void store_word(volatile Word* word, Word value) {
  count_write();
  take_turn();
  note_flag_write(word, sizeof(Word));
  *word = value;
}

/// Returns the old value. One that changes nothing, such as a failed test-and-set, is only a read.
/// A relaxed one, such as a tally's, waits for no other.
template <class Word, class Change>
Word change_word(volatile Word* word, int order, Change change) {
  poll(word);
  const Word old = *word;
  const auto value = static_cast<Word>(change(old));
  const bool is_tally = order == __ATOMIC_RELAXED && value != old;
  if (!is_tally) note(event_kind::observe, word);
  note_reference(event_kind::read, word, sizeof(Word));
  if (value == old) return old;
  note_flag_write(word, sizeof(Word), is_tally ? event_kind::contribute : event_kind::publish);
  *word = value;
  return old;
}

template <class Word>
bool exchange_if(volatile Word* word, Word* expected, Word value, int order) {
  const Word wanted = *expected;
  const Word found =
      change_word(word, order, [&](Word old) { return old == wanted ? value : old; });
  if (found != wanted) *expected = found;
  return found == wanted;
}

}  // namespace

#define CHANGE_HOOK(bits, name, result)                                                       \
  HOOK(word##bits, atomic##bits##_##name, volatile word##bits* word, word##bits value,        \
       int order) {                                                                           \
    return change_word(word, order, [&]([[maybe_unused]] word##bits old) { return result; }); \
  }

#define COMPARE_HOOK(bits, strength)                                                  \
  HOOK(bool, atomic##bits##_compare_exchange_##strength, volatile word##bits* word,   \
       word##bits* expected, word##bits value, int order, int /*order on failure*/) { \
    return exchange_if(word, expected, value, order);                                 \
  }

#define ATOMIC_HOOKS(bits)                                                                       \
  HOOK(word##bits, atomic##bits##_load, const volatile word##bits* word, int /*order*/) {        \
    return load_word(word);                                                                      \
  }                                                                                              \
  HOOK(void, atomic##bits##_store, volatile word##bits* word, word##bits value, int /*order*/) { \
    store_word(word, value);                                                                     \
  }                                                                                              \
  CHANGE_HOOK(bits, exchange, value)                                                             \
  CHANGE_HOOK(bits, fetch_add, old + value)                                                      \
  CHANGE_HOOK(bits, fetch_sub, old - value)                                                      \
  CHANGE_HOOK(bits, fetch_and, (old & value))                                                    \
  CHANGE_HOOK(bits, fetch_or, old | value)                                                       \
  CHANGE_HOOK(bits, fetch_xor, old ^ value)                                                      \
  CHANGE_HOOK(bits, fetch_nand, ~(old & value))                                                  \
  COMPARE_HOOK(bits, strong)                                                                     \
  COMPARE_HOOK(bits, weak)

ATOMIC_HOOKS(8)
ATOMIC_HOOKS(16)
ATOMIC_HOOKS(32)
ATOMIC_HOOKS(64)
ATOMIC_HOOKS(128)

// Wherever one thread depends on another, the trace has a post and a wait, which fence.
HOOK(void, atomic_thread_fence, int /*order*/) {}
HOOK(void, atomic_signal_fence, int /*order*/) {}

}  // namespace linkwave::capture
