// The operation stream: what a workload asks of a processor.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "models/parts/placement.hpp"

namespace linkwave {

/// Two bytes leave an operation no padding. GCC copies a padded one by overlapping loads, which
/// stall.
enum class operation_kind : std::uint16_t {  // NOLINT(performance-enum-size)
  read,
  fetch,  ///< read an instruction
  write,
  compute,
  copy_back,   ///< write dirty cache lines to memory, and keep them
  invalidate,  ///< drop cache lines without writing them
  barrier,
  lock,
  unlock,
  send,
  receive,
  post,  ///< add one to a semaphore, which starts at zero
  wait,  ///< take one from it, as soon as there is one
};

constexpr bool is_read(operation_kind kind) { return kind <= operation_kind::fetch; }
constexpr bool is_reference(operation_kind kind) { return kind <= operation_kind::write; }
/// Whether the operation involves other processors. Such an operation ends its batch.
constexpr bool is_interaction(operation_kind kind) { return kind >= operation_kind::barrier; }

inline constexpr std::uint32_t most_processors = 4096;
inline constexpr std::uint32_t largest_access = 1U << 20U;

struct operation {
  /// An address, a count of cycles, the number of a lock, barrier or semaphore, or a message's
  /// bytes.
  std::uint64_t value = 0;
  /// The bytes of an access, or a message's tag. Zero makes cache maintenance cover everything.
  std::uint32_t size = 0;
  std::uint16_t peer = 0;
  operation_kind kind = operation_kind::compute;

  bool operator==(const operation&) const = default;
};

class byte_run;

/// The values behind a stream's references, for a workload that checks the memory system.
class value_source {
 public:
  virtual ~value_source() = default;
  /// Fills in what a write stores. Writes come in the stream's order.
  virtual void supply(const operation& write, byte_run& data) = 0;
  /// Takes what a read found. Reads of one address come in order, and all before the next batch.
  virtual void observe(const operation& read, const byte_run& data) = 0;
};

/// One processor's operations. The loop is closed: a processor asks for more only when it has done
/// all of the last batch, so code behind the stream runs after the barrier or lock that it awaited.
class operation_stream {
 public:
  virtual ~operation_stream() = default;

  /// Valid until the next call. Empty at the end.
  virtual std::span<const operation> next_batch() = 0;

  /// Where the last batch's final operation came from, such as "run.lwt:17".
  virtual std::string position() const = 0;
  /// Unless it is null, real data moves through the machine, which is slower to simulate.
  virtual value_source* values() { return nullptr; }
};

/// What a workload asks of a machine, beyond executing operations.
enum class requirement : std::uint8_t { none, shared_memory, messages, crux, packets };

/// What a machine must know of a workload as a whole.
struct job {
  /// The processors that have operations, in order. A barrier waits for all of them.
  std::vector<std::uint32_t> participants;
  placement memory;
  requirement needs = requirement::none;
};

}  // namespace linkwave
