// Which stations care about which subjects. It spares the simulator a call to every station for
// every broadcast, and is not part of the machine.
#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstdint>

namespace linkwave {

class subscriptions {
 public:
  using station_list = boost::container::small_vector<std::uint16_t, 4>;

  void add(std::uint64_t subject, std::uint32_t station) {
    station_list& stations = by_subject_[subject];
    if (std::find(stations.begin(), stations.end(), station) == stations.end()) {
      stations.push_back(static_cast<std::uint16_t>(station));
    }
  }

  void remove(std::uint64_t subject, std::uint32_t station) {
    const auto found = by_subject_.find(subject);
    if (found == by_subject_.end()) return;
    station_list& stations = found.value();
    stations.erase(std::remove(stations.begin(), stations.end(), station), stations.end());
    if (stations.empty()) by_subject_.erase(found);
  }

  /// Null if there is none. Valid until the next change.
  const station_list* of(std::uint64_t subject) const {
    const auto found = by_subject_.find(subject);
    return found == by_subject_.end() ? nullptr : &found->second;
  }

 private:
  /// Subjects are block addresses, whose low bits are zero.
  struct scatter {
    std::size_t operator()(std::uint64_t subject) const {
      return (subject * 0x9e3779b97f4a7c15U) >> 32U;
    }
  };

  tsl::robin_map<std::uint64_t, station_list, scatter> by_subject_;
};

}  // namespace linkwave
