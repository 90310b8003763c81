#include "workloads/software/cluster/shared_cores.hpp"

#include <algorithm>

#include "models/core/errors.hpp"

namespace linkwave::cluster {

void core_settings::declare(parameter_list& parameters) {
  parameters.add("cores", cores, 1, 1024, "Cores, which its processes share");
  parameters.add("speed", speed, {1}, {1e6}, "Of a core, against the nominal one");
  parameters.add("load", load, {0}, {1e6}, "Other users' work; 100% is one job that never waits");
}

shared_cores::shared_cores(instruments& owner, const core_settings& settings)
    : cores_(settings.cores),
      speed_(settings.speed.fraction()),
      load_(settings.load.fraction()),
      busy_(owner, "utilization", "Time during which a process of the workload computes") {}

void shared_cores::advance(sim_time now) {
  if (now == updated_) return;
  const sim_time elapsed = now - updated_;
  idle_time_ += std::chrono::duration_cast<sim_time>(elapsed * idle_share());
  if (!jobs_.empty()) {
    busy_.add(updated_, now);
    const sim_time done = pace() == 1 ? elapsed : std::chrono::ceil<sim_time>(elapsed * pace());
    for (job& each : jobs_) each.left -= done;
  }
  updated_ = now;
}

void shared_cores::remove(const process& owner) {
  std::erase_if(jobs_, [&](const job& each) { return each.owner == &owner; });
}

process* shared_cores::take_finished() {
  const auto found = std::ranges::find_if(jobs_, [](const job& each) { return each.left <= 0s; });
  if (found == jobs_.end()) return nullptr;
  process* owner = found->owner;
  jobs_.erase(found);
  return owner;
}

sim_time shared_cores::next_finish() const {
  if (jobs_.empty()) return never;
  const sim_time least = std::max(std::ranges::min(jobs_, {}, &job::left).left, sim_time::zero());
  if (pace() == 1) return updated_ + least;
  const auto needed = least / pace();
  if (needed > longest_run - updated_) run_too_long();
  return updated_ + std::chrono::ceil<sim_time>(needed);
}

double shared_cores::idle_share() const { return std::max(0.0, 1 - demand() / cores_); }

}  // namespace linkwave::cluster
