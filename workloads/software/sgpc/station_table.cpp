#include "workloads/software/sgpc/station_table.hpp"

#include <cmath>

namespace linkwave::sgpc {
namespace {

/// Over a shorter time, the idle share would mostly show the question itself.
constexpr sim_time shortest_sample = 1s;

std::uint32_t percent(double share) { return static_cast<std::uint32_t>(std::lround(100 * share)); }

}  // namespace

station_table::station_table(cluster::host& node, const settings& choices,
                             std::function<void(stamp, error)> on_crash)
    : node_(node),
      timeout_(choices.timeout),
      on_crash_(std::move(on_crash)),
      own_{node.address(), cluster::scheduler::now()},
      stations_(node.nodes()),
      measured_at_(own_.installed),
      idle_then_(node.processes.cores().idle_time()) {
  stations_[own_.station] = {true, own_, node.settings().architecture,
                             percent(node.processes.cores().idle_share())};
}

void station_table::install(process& self) {
  visit(
      self, [this](const host_info& each) { return each.server != own_; },
      [this](process& helper, std::uint32_t station) {
        if (!call(helper, station, PEDEIDSERVPROC, {})) return;
        refresh(helper, station);
        call(helper, station, ENVIAIDSERVPROC, own_);
      });
}

void station_table::survey(process& self, bool all) {
  visit(
      self,
      [all](const host_info& each) {
        return all || (each.has_server && each.architecture.empty());
      },
      [this](process& helper, std::uint32_t station) { refresh(helper, station); });
}

void station_table::seek_lost(process& self) {
  visit(
      self,
      [](const host_info& each) { return !each.has_server && each.server.installed != never; },
      [this](process& helper, std::uint32_t station) {
        call(helper, station, PEDEIDSERVPROC, {});
      });
}

void station_table::visit(process& self, const std::function<bool(const host_info&)>& wanted,
                          const std::function<void(process&, std::uint32_t)>& step) {
  std::uint32_t left = 0;
  cluster::condition ended;
  for (std::uint32_t station = 0; station < count(); ++station) {
    if (!wanted(stations_[station])) continue;
    ++left;
    node_.processes.spawn("ServProc", cluster::role::daemon, [&, station](process& helper) {
      step(helper, station);
      if (--left == 0) ended.notify_all(node_.processes);
    });
  }
  self.wait_until(ended, "the other stations", [&] { return left == 0; });
}

void station_table::refresh(process& self, std::uint32_t station) {
  if (station == own_.station) return measure_own();
  const auto reply = call(self, station, PEDEINFHOST, station);
  if (reply && reply->server == stations_[station].server) stations_[station] = reply->value;
}

void station_table::measure_own() {
  host_info& own = stations_[own_.station];
  own.processes = static_cast<std::uint32_t>(node_.processes.count());
  const std::chrono::duration<double> elapsed = cluster::scheduler::now() - measured_at_;
  if (elapsed < shortest_sample) return;
  const sim_time idle = node_.processes.cores().idle_time();
  own.idle_percent = percent((idle - std::exchange(idle_then_, idle)) / elapsed);
  measured_at_ = cluster::scheduler::now();
}

void station_table::meet(stamp other) {
  host_info& entry = stations_[other.station];
  const stamp known = entry.server;
  if (known.installed != never && other.installed < known.installed) return;
  if (other != known) entry = {.server = other};
  entry.has_server = true;
  if (other != known && known.installed != never) on_crash_(known, error::new_identity);
}

void station_table::lose(stamp other) {
  if (other.installed == never || stations_[other.station].server != other) return;
  stations_[other.station].has_server = false;
  on_crash_(other, error::no_identity);
}

}  // namespace linkwave::sgpc
