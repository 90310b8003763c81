// The arithmetic of a disk: where a sector lies, how long the arm takes to get there, and when the
// sector comes round. The platters turn with the clock, and start sector 0 at time 0.
// Left out: zones, spare sectors and thermal recalibration.
// Source: the form of Ruemmler and Wilkes (1994). The defaults have the seek times, rotation and
// rate of Carrera Erazo (1999), Table 6.1, on an assumed geometry.
#pragma once

#include "models/core/site.hpp"
#include "models/protocols/block_request.hpp"

namespace linkwave {

class disk_mechanism {
 public:
  struct config {
    std::uint32_t cylinders = 4002;
    std::uint32_t heads = 8;
    std::uint32_t sectors = 312;
    std::uint32_t rpm = 7500;
    std::uint32_t short_seeks = 0;
    sim_time short_seek_base{};
    sim_time short_seek_root{};
    sim_time long_seek_base = 1995us;
    sim_time long_seek_step = 5us;
    sim_time least_seek = 2ms;
    sim_time head_switch{};
    std::uint32_t track_skew = 0;
    std::uint32_t cylinder_skew = 79;

    void declare(parameter_list& parameters);
  };

  /// The steps of one access. Its transfer includes any change of track on the way.
  struct timing {
    sim_time on_track;
    sim_time on_sector;
    sim_time end;
  };

  explicit disk_mechanism(const config& settings) : config_(settings) {}

  std::uint64_t sectors() const { return sectors_per_cylinder_ * config_.cylinders; }
  std::uint32_t cylinder_of(std::uint64_t sector) const {
    return static_cast<std::uint32_t>(sector / sectors_per_cylinder_);
  }
  std::uint32_t arm() const { return cylinder_; }
  sim_time seek_time(std::uint32_t distance) const;

  /// Moves the arm, and passes over at least one sector. An access that `continues` the last one
  /// is spared the least seek.
  timing access(sector_range range, sim_time start, bool continues = false);

 private:
  sim_time move_to(std::uint32_t cylinder, std::uint32_t head);
  /// When a place on the track, counted in sectors, passes the head in the first turns.
  sim_time angle_of(std::uint64_t place) const {
    return revolution_ * static_cast<std::int64_t>(place) / config_.sectors;
  }

  config config_;
  std::uint64_t sectors_per_cylinder_ = std::uint64_t{config_.sectors} * config_.heads;
  std::uint64_t skew_per_cylinder_ =
      std::uint64_t{config_.heads - 1} * config_.track_skew + config_.cylinder_skew;
  sim_time revolution_ = sim_time{1min} / config_.rpm;
  std::uint32_t cylinder_ = 0;
  std::uint32_t head_ = 0;
};

}  // namespace linkwave
