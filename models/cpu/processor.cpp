#include "models/cpu/processor.hpp"

#include <fmt/core.h>

namespace linkwave {

std::vector<port_spec> processor::ports() {
  return {initiator_port<memory_protocol>("memory", "To the first cache, or to memory"),
          initiator_port<sync_protocol>("sync", "Locks and barriers; a lone processor needs none",
                                        port_arity::optional)};
}

processor::processor(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : processor_core(name, checked(settings, where)) {}

void processor::assign(const assignment& task) {
  const requirement needs = task.work->layout().needs;
  if (needs == requirement::messages || needs == requirement::crux) {
    throw value_error("this workload passes messages, and the machine has no network for them");
  }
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
  begin(task_);
  for (auto batch = stream_->next_batch(); !batch.empty(); batch = stream_->next_batch()) {
    execute_batch(batch);
  }
  fence();
  enter(state::idle);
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
  fence();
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

}  // namespace linkwave
