#include "cli/sweep/sweep_progress.hpp"

#include <fmt/core.h>

#include "cli/host/stop_signals.hpp"
#include "cli/output/console.hpp"

namespace linkwave {
namespace {

constexpr std::size_t failures_told = 20;

}  // namespace

void sweep_progress::advance(const std::string& label, const run_record& record) {
  advance();
  if (record.status == point_status::completed || ++failures_ > failures_told) return;
  line_.erase();
  complain(fmt::format("{}: {}: {}", label, name_of(record.status), record.reason));
}

void sweep_progress::tick() {
  if (stop_requested()) throw interruption();
  if (!line_.is_due()) return;
  const std::string failed = failures_ == 0 ? "" : fmt::format(" ({} failed)", failures_);
  line_.show(fmt::format("{} {} of {}{}", verb_, done_, runs_, failed),
             static_cast<double>(done_) / static_cast<double>(runs_));
}

}  // namespace linkwave
