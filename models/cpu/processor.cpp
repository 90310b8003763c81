#include "models/cpu/processor.hpp"

#include <fmt/core.h>

#include "models/kernel/scheduling.hpp"
#include "models/kernel/warmup.hpp"

namespace linkwave {

void processor::config::declare(parameter_list& parameters) {
  parameters.add_clock(clock);
  parameters.add("lockstep", lockstep, "Synchronize at every operation: the slow reference timing");
  parameters.add("run_ahead", run_ahead, "How far compute and cache hits may lead the kernel");
}

std::vector<port_spec> processor::ports() {
  return {initiator_port<memory_protocol>("memory", "To the first cache, or to memory"),
          initiator_port<sync_protocol>("sync", "Locks and barriers; a lone processor needs none",
                                        port_arity::optional)};
}

processor::processor(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name), config_(checked(settings, where)) {
  references_.about->headline = "references";
}

void processor::assign(const assignment& task) {
  task_ = task;
  stream_ = task.work->stream(task.number);
}

void processor::end_of_elaboration() {
  if (task_.work == nullptr) return;
  if (sync.connected()) sync->join(task_.work->layout(), task_.number);
  if (stream_ == nullptr) return;
  breakdown_.set_headlines();
  spawn_thread("run", [this] { run(); });
}

std::vector<std::string> processor::unfinished() const {
  if (state_ == state::idle) return {};
  if (state_ != state::sync) {
    return {fmt::format("processor {} waits for a {}", task_.number,
                        state_ == state::read ? "read" : "write")};
  }
  return {fmt::format("processor {} waits for {} {} at {}", task_.number,
                      awaited_.kind == operation_kind::barrier ? "barrier" : "lock", awaited_.value,
                      stream_->position())};
}

void processor::run() {
  // Probes want to see every reference. The results are the same either way.
  if (!state_probe_.enabled() && !address_probe_.enabled()) {
    hits_ = hit_runner::over(memory.path_below(), clock_);
  }
  state_probe_.set(now_, state::busy);
  for (auto batch = stream_->next_batch(); !batch.empty(); batch = stream_->next_batch()) {
    execute_batch(batch);
  }
  stall(state::write, now_, [&] { return memory.access({memory_command::fence}, now_); });
  state_ = state::idle;
  state_probe_.set(now_, state::idle);
  address_probe_.release(now_);
}

void processor::execute_batch(std::span<const operation> batch) {
  while (!batch.empty()) {
    const sim_time until = horizon();
    batch = batch.subspan(run_hits(batch, until));
    if (batch.empty()) return;
    if (now_ > longest_run) run_too_long();
    if (now_ >= until) synchronize(now_, turn::processor);
    execute(batch.front());
    batch = batch.subspan(1);
  }
}

sim_time processor::horizon() const {
  const sim_time wanted = kernel_time() + run_ahead_;
  if (task_.warming == nullptr) return wanted;
  return task_.warming->horizon(
      wanted, clock_.period(),
      static_cast<std::uint32_t>(task_.work->layout().participants.size()));
}

std::size_t processor::run_hits(std::span<const operation> batch, sim_time until) {
  if (!hits_) return 0;
  const hit_runner::progress done = hits_->run(batch, now_, until);
  breakdown_.add_stall(state::read, now_, now_ + done.read_stall);
  breakdown_.add_stall(state::write, now_, now_ + done.write_stall);
  now_ = done.now;
  tally(done.references);
  return done.operations;
}

void processor::execute(const operation& next) {
  switch (next.kind) {
    case operation_kind::compute: {
      const sim_time duration = clock_.time_of(cycles(next.value));
      if (duration > longest_run - now_) run_too_long();
      now_ += duration;
      return;
    }
    case operation_kind::read:
    case operation_kind::fetch:
      reference(memory_command::read, next);
      return tally(1);
    case operation_kind::write:
      reference(memory_command::write, next);
      return tally(1);
    case operation_kind::copy_back:
      return reference(memory_command::copy_back, next);
    case operation_kind::invalidate:
      return reference(memory_command::invalidate, next);
    default:
      return interact(next);
  }
}

void processor::reference(memory_command command, const operation& next) {
  address_probe_.set(now_, next.value);
  stall(command == memory_command::read ? state::read : state::write, now_ + clock_.period(),
        [&] { return memory.access({command, next.value, next.size}, now_); });
}

void processor::interact(const operation& next) {
  if (next.kind == operation_kind::send || next.kind == operation_kind::receive) {
    throw input_error(stream_->position(), "this machine has no network for messages");
  }
  if (next.kind == operation_kind::unlock && held_locks_.erase(next.value) == 0) {
    throw input_error(stream_->position(),
                      fmt::format("processor {} unlocks lock {}, which it does not hold",
                                  task_.number, next.value));
  }
  now_ += clock_.period();
  stall(state::write, now_, [&] { return memory.access({memory_command::fence}, now_); });
  awaited_ = next;
  stall(state::sync, now_, [&] { return take_part(next); });
  if (next.kind == operation_kind::barrier) ++barriers_;
  if (next.kind == operation_kind::lock) {
    ++locks_;
    held_locks_.insert(next.value);
  }
}

sim_time processor::take_part(const operation& next) {
  if (sync.connected()) {
    if (next.kind == operation_kind::barrier) return sync->barrier(next.value, now_);
    return next.kind == operation_kind::lock ? sync->lock(next.value, now_)
                                             : sync->unlock(next.value, now_);
  }
  if (task_.work->layout().participants.size() > 1) {
    throw input_error(stream_->position(),
                      fmt::format("{} cannot synchronize with other processors, because its sync "
                                  "port is not connected",
                                  name()));
  }
  // Alone, a processor can only wait for a lock that it holds itself, and that is forever.
  if (next.kind == operation_kind::lock && held_locks_.contains(next.value)) wait();
  return now_;
}

void processor::tally(std::uint64_t references) {
  references_ += references;
  if (task_.warming == nullptr) return;
  task_.warming->count(references, now_);
  if (task_.warming->ended_at()) task_.warming = nullptr;
}

template <class Action>
void processor::stall(state kind, sim_time from, Action action) {
  state_ = kind;
  state_probe_.set(from, kind);
  const sim_time done = action();
  now_ = done <= from ? from : clock_.round_up(done);
  breakdown_.add_stall(kind, from, now_);
  state_ = state::busy;
  state_probe_.set(now_, state::busy);
}

}  // namespace linkwave
