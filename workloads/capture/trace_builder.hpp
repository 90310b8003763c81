// Makes a trace of a recorded program's events. References wait in a temporary file, because the
// form of the synchronization among them is known only at the end.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>

#include "workloads/capture/address_space.hpp"
#include "workloads/capture/event.hpp"
#include "workloads/capture/replay_order.hpp"
#include "workloads/traces/operation_spool.hpp"

namespace linkwave::capture {

struct recording_choices {
  /// Thread n runs on processor n mod this.
  std::uint32_t processors = most_processors;
  /// Whether every mutex is taken in its recorded order.
  bool ordered_locks = false;
};

struct recording_summary {
  std::uint32_t processors;
  std::uint64_t references;
  std::uint64_t instructions;
  std::size_t mutexes;
  std::size_t ordered_mutexes;
};

class trace_builder {
 public:
  explicit trace_builder(recording_choices choices);

  /// Throws value_error for what the runtime cannot have sent.
  void take(std::span<const event> events);

  std::uint64_t references() const { return references_; }
  /// How the events ended, if they did: `end`, `deadlock` or `refusal`.
  std::optional<event_kind> ending() const { return ending_; }
  const std::string& message() const { return message_; }

  recording_summary write(trace_sink& sink);

 private:
  struct processor_stream {
    processor_stream(spill_file& file, std::uint32_t number) : spool(file, number, 1) {}

    operation_spool spool;
    std::uint64_t operations = 0;
    /// Not yet written as compute. A reference is an instruction too, and is reported just before
    /// it is counted, so this may be negative.
    std::int64_t instructions = 0;
    std::optional<std::uint64_t> last_mutex;
  };

  std::uint32_t processor() const { return thread_ % choices_.processors; }
  void switch_to(std::uint64_t thread);
  void append(const operation& next);
  void settle_compute();
  void refer(operation_kind kind, const event& next);
  void take_other(const event& next);
  void synchronize(event_kind kind, std::uint64_t object);
  void write_stream(std::uint32_t number, std::span<const placed_operation> placed,
                    trace_sink& sink);

  recording_choices choices_;
  spill_file spill_;
  const std::string source_ = "the recording";
  std::deque<processor_stream> streams_;
  processor_stream* stream_ = nullptr;
  std::uint32_t thread_ = 0;
  address_space addresses_;
  replay_order order_;
  /// By object: the points that its observers follow, or a semaphore's posts.
  std::unordered_map<std::uint64_t, std::vector<stream_point>> publishers_;
  std::unordered_map<std::uint64_t, std::deque<stream_point>> posts_;
  /// A processor that starts later passes these first.
  std::uint64_t barriers_ = 0;
  std::uint64_t references_ = 0;
  std::uint64_t instructions_ = 0;
  std::optional<event_kind> ending_;
  std::string message_;
};

}  // namespace linkwave::capture
