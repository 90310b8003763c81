#include "models/storage/block_player.hpp"
#include "models/storage/disk.hpp"
#include "models/storage/disk_controller.hpp"
#include "models/storage/io_bus.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "workloads/synthetic/random_blocks.hpp"

namespace linkwave {

void add_storage(registry& all) {
  catalog<component>& models = all.models;
  models.add<disk>("disk_drive", "A disk's mechanism: geometry, seeks, rotation and transfer");
  models.add<disk_controller>("disk_controller", "A disk's queue and write-back cache");
  models.add<io_bus>("io_bus", "An I/O bus that devices move data over");
  models.add<block_player>("block_player", "Replays disk requests, and times their responses");
  all.workloads.add<random_blocks>("random_blocks", "Random or consecutive disk requests");
}

}  // namespace linkwave
