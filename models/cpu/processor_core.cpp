#include "models/cpu/processor_core.hpp"

#include "models/kernel/scheduling.hpp"
#include "models/kernel/warmup.hpp"

namespace linkwave {

void processor_core::config::declare(parameter_list& parameters) {
  parameters.add_clock(clock);
  parameters.add("lockstep", lockstep, "Synchronize at every operation: the slow reference timing");
  parameters.add("run_ahead", run_ahead, "How far compute and cache hits may lead the kernel");
}

processor_core::processor_core(const sc_core::sc_module_name& name, const config& settings)
    : component(name), config_(settings) {
  references_.about->headline = "references";
}

void processor_core::begin(const assignment& task) {
  task_ = task;
  // Probes want to see every reference. The results are the same either way.
  if (!state_probe_.enabled() && !address_probe_.enabled()) {
    hits_ = hit_runner::over(memory.path_below(), clock_);
  }
  enter(state::busy);
}

void processor_core::enter(state next) {
  state_ = next;
  state_probe_.set(now_, next);
  if (next == state::idle) address_probe_.release(now_);
}

void processor_core::execute_batch(std::span<const operation> batch) {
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

sim_time processor_core::horizon() const {
  const sim_time wanted = kernel_time() + run_ahead_;
  if (task_.warming == nullptr) return wanted;
  return task_.warming->horizon(
      wanted, clock_.period(),
      static_cast<std::uint32_t>(task_.work->layout().participants.size()));
}

std::size_t processor_core::run_hits(std::span<const operation> batch, sim_time until) {
  if (!hits_) return 0;
  const hit_runner::progress done = hits_->run(batch, now_, until);
  breakdown_.add_stall(state::read, now_, now_ + done.read_stall);
  breakdown_.add_stall(state::write, now_, now_ + done.write_stall);
  now_ = done.now;
  tally(done.references);
  return done.operations;
}

void processor_core::execute(const operation& next) {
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

void processor_core::reference(memory_command command, const operation& next) {
  address_probe_.set(now_, next.value);
  stall(command == memory_command::read ? state::read : state::write, now_ + clock_.period(),
        [&] { return memory.access({command, next.value, next.size}, now_); });
}

void processor_core::fence() {
  stall(state::write, now_, [&] { return memory.access({memory_command::fence}, now_); });
}

void processor_core::tally(std::uint64_t references) {
  references_ += references;
  if (task_.warming == nullptr) return;
  task_.warming->count(references, now_);
  if (task_.warming->ended_at()) task_.warming = nullptr;
}

}  // namespace linkwave
