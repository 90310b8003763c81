#include "workloads/software/traffic/generator.hpp"

#include "models/kernel/systemc.hpp"

namespace linkwave::traffic {
namespace {

/// Bounds the memory of a saturated run.
constexpr std::uint64_t largest_backlog = 1'000'000;

std::vector<source> sources_of(const settings& chosen, const site& where) {
  chosen.check_nodes(where.processors);
  std::vector<source> all;
  all.reserve(where.processors);
  for (std::uint32_t node = 0; node < where.processors; ++node) {
    all.emplace_back(chosen, node, where);
  }
  return all;
}

}  // namespace

generator::generator(const settings& chosen, const site& where, instruments& owner)
    : chosen_(chosen),
      sources_(sources_of(chosen_, where)),
      meter_(owner, chosen_, where.processors,
             where.processors -
                 static_cast<std::uint32_t>(std::ranges::count_if(sources_, &source::is_silent))) {
  for (source& each : sources_) upcoming_.push_back(each.next());
}

std::optional<source::message> generator::make(std::uint32_t node) {
  const source::message due = upcoming_[node];
  if (due.made_at < meter_.end() && meter_.backlog() == largest_backlog) {
    meter_.cut_short(due.made_at);
  }
  if (due.made_at >= meter_.end()) {
    upcoming_[node].made_at = never;
    return std::nullopt;
  }
  meter_.made(node, due.destination, due.made_at);
  upcoming_[node] = sources_[node].next();
  return due;
}

double generator::progress() const {
  return std::min(1.0, std::chrono::duration<double>(kernel_time()) / chosen_.duration());
}

void generator::report() const {
  if (!meter_.is_saturated()) return;
  SC_REPORT_INFO("traffic",
                 meter_.backlog() > 0
                     ? "saturated: the network loses messages, and the latency is that of the rest"
                     : "saturated: the network does not keep up with this load, so the latency "
                       "grows with the length of the run");
}

}  // namespace linkwave::traffic
