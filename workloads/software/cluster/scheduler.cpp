#include "workloads/software/cluster/scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/kernel/systemc.hpp"
#include "workloads/software/cluster/coroutine.hpp"
#include "workloads/software/cluster/host.hpp"

namespace linkwave::cluster {

scheduler::scheduler(host& node, hardware& machine, instruments& owner,
                     const core_settings& settings)
    : node_(node),
      machine_(machine),
      cores_(owner, settings),
      computing_(owner, "computing", probe_style::level, "Processes that are computing",
                 probe_view::shown) {}

sim_time scheduler::now() { return kernel_time(); }

const shared_cores& scheduler::cores() {
  cores_.advance(now());
  return cores_;
}

process_id scheduler::spawn(std::string_view name, role kind, program code) {
  const process_id id = ++last_id_;
  process& made = processes_.try_emplace(id, *this, id, name, kind).first->second;
  made.code_ = std::move(code);
  if (kind == role::main) made.hold_run();
  ready_.push_back(&made);
  return id;
}

void scheduler::kill(process_id victim) {
  const auto found = processes_.find(victim);
  if (found == processes_.end()) return;
  process& each = found->second;
  if (&each == running_) throw value_error("a process cannot kill itself");
  if (each.state_ != process::state::parked) note_progress(each);
  std::ranges::replace(ready_, &each, nullptr);
  timers_.erase({each.deadline_, victim});
  cores_.advance(now());
  cores_.remove(each);
  remove(each);
}

std::vector<std::string> scheduler::kill_all() {
  std::vector<std::string> lost;
  while (!processes_.empty()) {
    const process& first = processes_.begin()->second;
    if (first.role_ == role::main) lost.push_back(first.name_);
    kill(first.id_);
  }
  set_timer();
  return lost;
}

void scheduler::remove(process& each) {
  if (each.holds_run_) watch_->release();
  processes_.erase(each.id());
}

void scheduler::wake(process_id sleeper) {
  if (const auto found = processes_.find(sleeper); found != processes_.end()) wake(found->second);
}

void scheduler::wake(process& sleeper) {
  if (sleeper.state_ == process::state::parked) make_ready(sleeper);
}

void scheduler::make_ready(process& each) {
  if (each.deadline_ != never) timers_.erase({std::exchange(each.deadline_, never), each.id_});
  each.state_ = process::state::ready;
  ready_.push_back(&each);
}

void scheduler::compute(process& self, sim_time duration) {
  cores_.advance(now());
  cores_.add(self, duration);
  block(self, process::state::computing, never);
}

void scheduler::block(process& self, process::state reason, sim_time deadline) {
  if (&self != running_) throw value_error("it computes or waits through another process's `self`");
  self.state_ = reason;
  if (deadline != never) {
    self.deadline_ = std::max(deadline, now());
    timers_.emplace(std::pair(self.deadline_, self.id_), &self);
  }
  self.body_->suspend();
}

void scheduler::note_progress(const process& each) {
  if (each.is_progressing()) watch_->note_progress(now());
}

void scheduler::run_timers() {
  cores_.advance(now());
  while (process* finished = cores_.take_finished()) {
    const std::function<bool()>* stays = std::exchange(finished->stays_, nullptr);
    finished->state_ = process::state::parked;
    note_progress(*finished);
    if (stays == nullptr || !(*stays)()) wake(*finished);
  }
  while (!timers_.empty() && timers_.begin()->first.first <= now()) {
    make_ready(*timers_.begin()->second);
  }
  if (ready_.empty()) set_timer();
  run();
}

void scheduler::run() {
  if (watch_->is_over()) return;
  if (!ready_.empty()) {
    // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile
    for (std::size_t next = 0; next < ready_.size(); ++next) {
      if (ready_[next] != nullptr) resume(*ready_[next]);
    }
    ready_.clear();
    running_ = nullptr;
    set_timer();
  }
  watch_->review(now());
}

void scheduler::set_timer() {
  const sim_time first_timer = timers_.empty() ? never : timers_.begin()->first.first;
  machine_.set_timer(std::min(cores_.next_finish(), first_timer));
  computing_.set(now(), cores_.jobs());
}

[[gnu::always_inline]] inline void scheduler::resume(process& each) {
  note_progress(each);
  running_ = &each;
  try {
    if (!each.body_->resume()) remove(each);
  } catch (const value_error& error) {
    throw input_error(fmt::format("{} on node {}", each.name_, node_.address()), error.what());
  }
}

bool scheduler::is_busy() const {
  return std::ranges::any_of(processes_, [](const auto& entry) {
    return entry.second.is_progressing() && entry.second.state_ != process::state::parked;
  });
}

std::vector<std::string> scheduler::waits() const {
  std::vector<std::string> sentences;
  for (const auto& [id, each] : processes_) {
    const bool waits = each.state_ == process::state::parked || !each.polls_for_.empty();
    if (each.role_ == role::daemon || !waits) continue;
    sentences.push_back(fmt::format("{} waits for {}", each.name_,
                                    each.polls_for_.empty() ? each.awaited_ : each.polls_for_));
  }
  return sentences;
}

}  // namespace linkwave::cluster
