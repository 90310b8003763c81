#include "workloads/capture/trace_builder.hpp"

#include <algorithm>

#include "models/core/errors.hpp"

namespace linkwave::capture {
namespace {

[[noreturn]] void garbled() {
  throw value_error("has overwritten its own recording, perhaps through a stray pointer");
}

}  // namespace

trace_builder::trace_builder(recording_choices choices) : choices_(choices) { switch_to(0); }

void trace_builder::take(std::span<const event> events) {
  for (const event& next : events) {
    stream_->instructions += static_cast<std::int64_t>(next.instructions);
    if (next.kind == event_kind::read) {
      refer(operation_kind::read, next);
    } else if (next.kind == event_kind::write) {
      refer(operation_kind::write, next);
    } else {
      take_other(next);
    }
  }
}

void trace_builder::append(const operation& next) {
  stream_->spool.append(next, source_, 0);
  ++stream_->operations;
}

void trace_builder::settle_compute() {
  if (stream_->instructions <= 0) return;
  append({.value = static_cast<std::uint64_t>(stream_->instructions)});
  instructions_ += stream_->instructions;
  stream_->instructions = 0;
}

void trace_builder::refer(operation_kind kind, const event& next) {
  if (next.size == 0) garbled();
  settle_compute();
  append(
      {addresses_.translate(next.object, thread_), static_cast<std::uint32_t>(next.size), 0, kind});
  // A block move has many references for one call, and they must not swallow what follows.
  constexpr std::int64_t most_owed = 2;
  stream_->instructions = std::max(stream_->instructions - 1, -most_owed);
  ++references_;
  ++instructions_;
}

void trace_builder::switch_to(std::uint64_t thread) {
  if (thread >= most_threads) garbled();
  thread_ = static_cast<std::uint32_t>(thread);
  while (streams_.size() <= processor()) {
    const auto number = static_cast<std::uint32_t>(streams_.size());
    stream_ = &streams_.emplace_back(spill_, number);
    // A processor takes part in a trace only if it has an operation there.
    append({.kind = operation_kind::compute});
    for (std::uint64_t i = 0; i < barriers_; ++i) order_.barrier(order_.point(number, 0));
  }
  stream_ = &streams_[processor()];
}

void trace_builder::take_other(const event& next) {
  settle_compute();
  switch (next.kind) {
    case event_kind::turn:
      return switch_to(next.object);
    case event_kind::letter:
      return message_.push_back(static_cast<char>(next.object));
    case event_kind::end:
    case event_kind::deadlock:
    case event_kind::refusal:
      ending_ = event_kind{next.kind};
      return;
    case event_kind::keep_order:
      return order_.keep_order(next.object);
    case event_kind::signal:
      if (stream_->last_mutex) order_.keep_order(*stream_->last_mutex);
      return;
    case event_kind::forget:
      publishers_.erase(next.object);
      posts_.erase(next.object);
      return;
    case event_kind::barrier:
      ++barriers_;
      for (std::uint32_t each = 0; each < streams_.size(); ++each) {
        order_.barrier(order_.point(each, streams_[each].operations));
      }
      return;
    default:
      return synchronize(next.kind, next.object);
  }
}

void trace_builder::synchronize(event_kind kind, std::uint64_t object) {
  const stream_point here = order_.point(processor(), stream_->operations);
  switch (kind) {
    case event_kind::lock:
      stream_->last_mutex = object;
      return order_.lock(here, object);
    case event_kind::unlock:
      return order_.unlock(here, object);
    case event_kind::publish:
      return publishers_[object].assign(1, here);
    case event_kind::contribute:
      std::erase_if(publishers_[object],
                    [&](stream_point older) { return older.processor == here.processor; });
      return publishers_[object].push_back(here);
    case event_kind::observe:
      if (const auto found = publishers_.find(object); found != publishers_.end()) {
        for (const stream_point source : found->second) order_.depend(here, source);
      }
      return;
    case event_kind::enqueue:
      return posts_[object].push_back(here);
    case event_kind::dequeue:
      if (auto& posts = posts_[object]; !posts.empty()) {
        order_.depend(here, posts.front());
        posts.pop_front();
      }
      return;
    default:
      garbled();
  }
}

recording_summary trace_builder::write(trace_sink& sink) {
  const auto processors = static_cast<std::uint32_t>(streams_.size());
  addresses_.put_private_ranges(sink, processors);
  const auto placed = order_.finish(processors, choices_.ordered_locks);
  for (std::uint32_t each = 0; each < processors; ++each) write_stream(each, placed[each], sink);
  return {processors, references_, instructions_, order_.mutexes(),
          order_.mutexes() - order_.free_mutexes()};
}

void trace_builder::write_stream(std::uint32_t number, std::span<const placed_operation> placed,
                                 trace_sink& sink) {
  operation_spool& spool = streams_[number].spool;
  spool.finish_appending();
  std::span<const operation> batch;
  std::uint64_t written = 0;
  const auto write_up_to = [&](std::uint64_t end) {
    while (written < end) {
      if (batch.empty()) batch = spool.next_batch();
      const std::size_t count = std::min<std::uint64_t>(batch.size(), end - written);
      sink.put(number, batch.first(count));
      batch = batch.subspan(count);
      written += count;
    }
  };
  for (const placed_operation& each : placed) {
    write_up_to(each.at.operations_before);
    sink.put(number, {&each.action, 1});
  }
  write_up_to(streams_[number].operations);
}

}  // namespace linkwave::capture
