#include "models/storage/disk.hpp"

namespace linkwave {

std::vector<port_spec> disk::ports() {
  return {target_port<drive_protocol>("controller", "From the disk's controller")};
}

disk::disk(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name), mechanism_(checked(settings, where)) {}

sim_time disk::perform(block_command command, sector_range range, sim_time start, bool continues) {
  const bool is_read = command == block_command::read;
  const auto [on_track, on_sector, end] = mechanism_.access(range, start, continues);

  ++(is_read ? reads_ : writes_);
  (is_read ? bytes_read_ : bytes_written_) += range.count() * sector_bytes;
  seek_.record(on_track - start);
  rotation_.record(on_sector - on_track);
  transfer_.record(end - on_sector);
  busy_.add(start, end);
  state_probe_.pulse(start, on_track, activity::seek);
  state_probe_.pulse(on_track, on_sector, activity::rotate);
  state_probe_.pulse(on_sector, end, is_read ? activity::read : activity::write);
  cylinder_probe_.set(on_track, mechanism_.arm());
  return free_at_ = end;
}

void disk::load(sector_range range, std::byte* into) const {
  for (std::uint64_t sector = range.first; sector < range.end; ++sector, into += sector_bytes) {
    const auto found = platters_.find(sector);
    if (found == platters_.end()) {
      std::fill_n(into, sector_bytes, std::byte{});
    } else {
      std::ranges::copy(found->second, into);
    }
  }
}

void disk::store(sector_range range, const std::byte* from) {
  for (std::uint64_t sector = range.first; sector < range.end; ++sector, from += sector_bytes) {
    std::copy_n(from, sector_bytes, platters_[sector].begin());
  }
}

}  // namespace linkwave
