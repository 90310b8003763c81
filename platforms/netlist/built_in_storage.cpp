#include "models/optical/page_ring.hpp"
#include "models/storage/block_player.hpp"
#include "models/storage/disk.hpp"
#include "models/storage/disk_controller.hpp"
#include "models/storage/io_bus.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "workloads/software/paging/page_server.hpp"
#include "workloads/software/paging/pager.hpp"
#include "workloads/synthetic/random_blocks.hpp"

namespace linkwave {

void add_storage(registry& all) {
  catalog<component>& models = all.models;
  models.add<disk>("disk_drive", "A disk's mechanism: geometry, seeks, rotation and transfer");
  models.add<disk_controller>("disk_controller", "A disk's queue and write-back cache");
  models.add<io_bus>("io_bus", "An I/O bus that devices move data over");
  models.add<block_player>("block_player", "Replays disk requests, and times their responses");
  models.add<page_ring>("page_ring", "A fiber delay line that serves as a write cache for disks");
  models.add<paging::page_table>("page_table", "The one page table of a multiprocessor");
  models.add<paging::pager>("pager", "A node's TLB, page faults and page replacement");
  models.add<paging::page_server>("page_server", "Moves pages to and from one disk");
  all.workloads.add<random_blocks>("random_blocks", "Random or consecutive disk requests");
}

}  // namespace linkwave
