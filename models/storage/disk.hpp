// A disk drive without its controller: the mechanism, and the bytes on its platters. Only sectors
// that are given values take memory.
#pragma once

#include <array>
#include <unordered_map>

#include "models/core/durations.hpp"
#include "models/core/probe.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/block.hpp"
#include "models/storage/disk_mechanism.hpp"

namespace linkwave {

class disk : public component, drive_protocol::forward {
 public:
  using config = disk_mechanism::config;

  disk(const sc_core::sc_module_name& name, const config& settings, const site& where = {});

  static std::vector<port_spec> ports();
  sim_time busy_until() const override { return free_at_; }

  target_socket<drive_protocol> controller{"controller", *this};

 private:
  enum class activity : std::uint8_t { idle, seek, rotate, read, write };

  std::uint64_t sectors() const override { return mechanism_.sectors(); }
  std::uint32_t cylinder_of(std::uint64_t sector) const override {
    return mechanism_.cylinder_of(sector);
  }
  std::uint32_t arm() const override { return mechanism_.arm(); }
  sim_time access(block_command command, sector_range range, sim_time ready) override {
    return perform(command, range, std::max(ready, free_at_), false);
  }
  sim_time read_on(sector_range range) override {
    return perform(block_command::read, range, free_at_, true);
  }
  sim_time perform(block_command command, sector_range range, sim_time start, bool continues);
  void load(sector_range range, std::byte* into) const override;
  void store(sector_range range, const std::byte* from) override;

  disk_mechanism mechanism_;
  sim_time free_at_{};
  std::unordered_map<std::uint64_t, std::array<std::byte, sector_bytes>> platters_;

  counter reads_{*this, "reads", "accesses", "Reads of the platters, with those ahead"};
  counter writes_{*this, "writes", "accesses", "Writes to the platters"};
  counter bytes_read_{*this, "bytes_read", "bytes", "Bytes in the sectors that were read"};
  counter bytes_written_{*this, "bytes_written", "bytes", "Bytes in those that were written"};
  mean_time seek_{*this, "seek_ns", "Mean time to reach an access's first track"};
  mean_time rotation_{*this, "rotation_ns", "Mean wait there for its first sector"};
  mean_time transfer_{*this, "transfer_ns", "Mean time from there to the end of its last"};
  utilization busy_{*this, "utilization", "Share of time spent on accesses"};
  probe state_probe_{*this,
                     "state",
                     {"idle", "seek", "rotate", "read", "write"},
                     "What the mechanism is doing",
                     probe_view::shown};
  probe cylinder_probe_{*this, "cylinder", probe_style::number, "Where the arm is"};
};

}  // namespace linkwave
