#include "workloads/software/traffic/meter.hpp"

#include <cmath>

namespace linkwave::traffic {

meter::meter(instruments& owner, const settings& chosen, std::uint32_t nodes, std::uint32_t senders)
    : chosen_(chosen),
      senders_(senders),
      measured_{chosen.settled_at(), chosen.duration()},
      awaited_(nodes),
      from_(nodes),
      to_(nodes),
      made_(owner, "traffic_made", "messages", "Messages made while traffic was measured"),
      delivered_(owner, "traffic_delivered", "messages", "Messages that arrived in that time"),
      latency_(owner, "latency", "time from a message being made to its last bit arriving"),
      offered_(owner, "offered_mbps", "megabits a second", "Data that a sending node made",
               [this](const time_window& run) { return load_of(made_, run); }),
      accepted_(owner, "accepted_mbps", "megabits a second", "Data of it that arrived meanwhile",
                [this](const time_window& run) { return load_of(delivered_, run); }),
      saturated_(owner, "saturated", "", "1 if the network could not keep up, and else 0",
                 [this](const time_window&) { return reading::of_count(is_saturated() ? 1 : 0); }),
      lost_(owner, "undelivered", "messages", "Messages that never arrived",
            [this](const time_window&) { return reading::of_count(backlog_); }) {
  latency_.set_headlines();
  for (formula* each : {&offered_, &accepted_, &saturated_, &lost_}) {
    each->about->headline = each->about->name;
  }
}

void meter::made(std::uint32_t from, std::uint32_t to, sim_time now) {
  ++backlog_;
  ++awaited_[to];
  if (!measures(now)) return;
  ++made_;
  for (flow* each : {&all_, &from_[from], &to_[to]}) ++each->made;
}

void meter::delivered(std::uint32_t from, std::uint32_t to, sim_time made_at, sim_time now) {
  --backlog_;
  --awaited_[to];
  if (measures(made_at)) latency_.record(now - made_at);
  if (!measures(now)) return;
  ++delivered_;
  for (flow* each : {&all_, &from_[from], &to_[to]}) ++each->delivered;
}

void meter::cut_short(sim_time now) {
  was_cut_short_ = true;
  measured_.to = now;
}

// A queue that is served exactly as fast as it fills wanders by the deviation of its arrivals.
bool meter::has_outgrown_chance(const flow& each) const {
  const double variance = static_cast<double>(each.made) * (2.0 * chosen_.mean_batch() - 1);
  return static_cast<double>(each.made - each.delivered) > 3 * std::sqrt(variance);
}

bool meter::is_saturated() const {
  const auto grows = [this](const flow& each) { return has_outgrown_chance(each); };
  return was_cut_short_ || grows(all_) || std::ranges::any_of(from_, grows) ||
         std::ranges::any_of(to_, grows);
}

reading meter::load_of(const counter& messages, const time_window& run) const {
  const std::chrono::duration<double, std::micro> span =
      measured_.to - std::max(measured_.from, run.from);
  return {.numerator = 8 * static_cast<double>(chosen_.size.value * messages.value()),
          .denominator = std::max(span.count(), 0.0) * senders_};
}

}  // namespace linkwave::traffic
