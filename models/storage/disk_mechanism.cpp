#include "models/storage/disk_mechanism.hpp"

#include <algorithm>
#include <cmath>

namespace linkwave {

void disk_mechanism::config::declare(parameter_list& parameters) {
  parameters.add("cylinders", cylinders, 1, 1'000'000, "Positions of the arm");
  parameters.add("heads", heads, 1, 256, "Tracks in each cylinder");
  parameters.add("sectors", sectors, 1, 65536, "Sectors of 512 bytes in each track");
  parameters.add("rpm", rpm, 60, 1'000'000, "Revolutions a minute");
  parameters.add("short_seeks", short_seeks, 0, 1'000'000,
                 "The most cylinders that a short seek crosses");
  parameters.add("short_seek_base", short_seek_base,
                 "A short seek over d cylinders takes this, plus `short_seek_root` × √d");
  parameters.add("short_seek_root", short_seek_root, "See `short_seek_base`");
  parameters.add("long_seek_base", long_seek_base,
                 "Any other seek takes this, plus `long_seek_step` × d");
  parameters.add("long_seek_step", long_seek_step, "See `long_seek_base`");
  parameters.add("least_seek", least_seek,
                 "An access seeks for at least this, even on the track that the head is on");
  parameters.add("head_switch", head_switch, "Time to change tracks within a cylinder");
  parameters.add("track_skew", track_skew, 0, 65536,
                 "Sectors by which a track starts after the one before it");
  parameters.add("cylinder_skew", cylinder_skew, 0, 65536,
                 "The same, for the first track of a cylinder");
}

sim_time disk_mechanism::seek_time(std::uint32_t distance) const {
  if (distance == 0) return {};
  if (distance > config_.short_seeks) {
    return config_.long_seek_base + config_.long_seek_step * distance;
  }
  const double root = static_cast<double>(config_.short_seek_root.count()) * std::sqrt(distance);
  return config_.short_seek_base + sim_time{static_cast<std::int64_t>(root)};
}

sim_time disk_mechanism::move_to(std::uint32_t cylinder, std::uint32_t head) {
  const sim_time seek = seek_time(std::max(cylinder, cylinder_) - std::min(cylinder, cylinder_));
  const sim_time change = head == head_ ? sim_time::zero() : config_.head_switch;
  cylinder_ = cylinder;
  head_ = head;
  return std::max(seek, change);
}

disk_mechanism::timing disk_mechanism::access(sector_range range, sim_time start, bool continues) {
  timing steps{.end = start};
  for (std::uint64_t next = range.first; next < range.end;) {
    if (steps.end > longest_run) run_too_long();
    const std::uint32_t cylinder = cylinder_of(next);
    const auto in_cylinder = static_cast<std::uint32_t>(next - cylinder * sectors_per_cylinder_);
    const std::uint32_t head = in_cylinder / config_.sectors;
    const std::uint32_t sector = in_cylinder % config_.sectors;
    const std::uint64_t count = std::min<std::uint64_t>(range.end - next, config_.sectors - sector);
    const std::uint64_t skew =
        cylinder * skew_per_cylinder_ + std::uint64_t{head} * config_.track_skew;
    const std::uint64_t place = (sector + skew) % config_.sectors;

    const sim_time least = next == range.first && !continues ? config_.least_seek : 0ns;
    const sim_time on_track = steps.end + std::max(least, move_to(cylinder, head));
    const sim_time wait = angle_of(place) - on_track % revolution_;
    const sim_time on_sector = on_track + (wait < sim_time::zero() ? wait + revolution_ : wait);
    if (next == range.first) steps = {on_track, on_sector};
    steps.end = on_sector + angle_of(place + count) - angle_of(place);
    next += count;
  }
  return steps;
}

}  // namespace linkwave
