// What a ServProc knows of the stations. Every reply from another ServProc is checked against the
// identity that it first gave, and a new identity or no reply means that it has crashed.
// Source: the SGPC dissertation, sections 3.2 and 3.7.
#pragma once

#include "workloads/software/sgpc/site_rules.hpp"

namespace linkwave::sgpc {

class station_table {
 public:
  /// `on_crash` is given the identity that is gone, and must not wait.
  station_table(cluster::host& node, const settings& choices,
                std::function<void(stamp, error)> on_crash);

  stamp identity() const { return own_; }
  std::uint32_t count() const { return static_cast<std::uint32_t>(stations_.size()); }
  const host_info& operator[](std::uint32_t station) const { return stations_[station]; }

  /// Finds the other ServProcs, and tells them of this one.
  void install(process& self);
  /// Asks every station about itself, or else those that have joined since it last did.
  void survey(process& self, bool all);
  /// A station that was only cut off does not announce itself again.
  void seek_lost(process& self);
  void refresh(process& self, std::uint32_t station);
  void meet(stamp other);

  template <class Request, class Value>
  std::optional<answer<Value>> call(process& self, std::uint32_t station,
                                    procedure<Request, answer<Value>> service,
                                    const std::type_identity_t<Request>& request) {
    const stamp known = stations_[station].server;
    auto reply = node_.rpc.call(self, station, service, request, timeout_);
    reply ? meet(reply->server) : lose(known);
    return reply;
  }

 private:
  void lose(stamp other);
  void measure_own();
  /// Runs the step for all of those stations at once.
  void visit(process& self, const std::function<bool(const host_info&)>& wanted,
             const std::function<void(process&, std::uint32_t)>& step);

  cluster::host& node_;
  sim_time timeout_;
  std::function<void(stamp, error)> on_crash_;
  stamp own_;
  std::vector<host_info> stations_;
  sim_time measured_at_;
  sim_time idle_then_;
};

}  // namespace linkwave::sgpc
