#include "workloads/software/cluster/process.hpp"

#include <utility>

#include "workloads/software/cluster/coroutine.hpp"
#include "workloads/software/cluster/scheduler.hpp"

namespace linkwave::cluster {
namespace {

/// Whether there is anything to wait for.
bool takes_time(sim_time now, sim_time duration) {
  if (duration < sim_time::zero()) throw value_error("a duration is negative");
  if (duration > longest_run - now) run_too_long();
  return duration > sim_time::zero();
}

}  // namespace

void condition::notify_all(scheduler& processes) {
  for (const process_id each : std::exchange(waiters_, {})) processes.wake(each);
}

process::process(scheduler& owner, process_id id, std::string_view name, role kind)
    : owner_(owner),
      body_(std::make_unique<coroutine>([this] { code_(*this); })),
      role_(kind),
      id_(id),
      name_(name) {}

process::~process() = default;

host& process::node() const { return owner_.node(); }
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): programs ask their process
sim_time process::now() const { return scheduler::now(); }

void process::compute(sim_time duration) {
  if (!takes_time(now(), duration)) return;
  cpu_time_ += duration;
  owner_.compute(*this, duration);
}

void process::compute_and_park(sim_time duration, const std::function<bool()>& stays) {
  stays_ = &stays;
  compute(duration);
}

void process::sleep(sim_time duration) {
  if (takes_time(now(), duration)) owner_.block(*this, state::sleeping, now() + duration);
}

void process::hold_run() {
  if (!std::exchange(holds_run_, true)) owner_.watch_->hold();
}

void process::park(std::string_view what, sim_time deadline) {
  awaited_ = what;
  owner_.block(*this, state::parked, deadline);
}

process::polling::polling(process& self, std::string what)
    : outermost_(self.polls_for_.empty() ? &self : nullptr) {
  if (outermost_ != nullptr) self.polls_for_ = std::move(what);
}

process::polling::~polling() {
  if (outermost_ == nullptr) return;
  outermost_->polls_for_.clear();
  outermost_->owner_.note_progress(*outermost_);
}

}  // namespace linkwave::cluster
