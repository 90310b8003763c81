// Moves the pages that a node has chosen out of its memory: to the ring if it has one, and else to
// their disks' controllers. It needs no processor time.
// Source: Carrera Erazo (1999), sections 6.1.1 and 6.1.2.
#pragma once

#include <map>

#include "models/core/probe.hpp"
#include "workloads/software/paging/node_devices.hpp"
#include "workloads/software/paging/page_table.hpp"

namespace linkwave::paging {

/// A page on its way out. Its entry stays locked until it has left.
struct departure {
  page_frame* frame;
  sim_time began;
  /// Processors that may still be using the frame, and one for the shootdown's own latency.
  std::size_t awaited;
};

class swapper {
 public:
  /// `freed` is told of each frame that can be used again.
  swapper(component& owner, node_devices& devices, sim_time period,
          std::function<void(page_frame&)> freed);

  void start(page_table& table) { table_ = &table; }

  /// Takes a page whose entry is locked, and shoots it down in every TLB. The initiator's part of
  /// that is over at `initiated`.
  void evict(page_frame& frame, sim_time initiated);
  void receive(const frame& received);

  std::size_t pages_leaving() const { return departures_.size(); }

 private:
  struct task {
    departure* leaving;
    message kind;
  };

  void count_down(departure& leaving);
  void add_task(task next);
  void run();
  void write_to_ring(departure& leaving, const shared_bytes& data);
  void leave_ring(const frame& ack);
  shared_bytes read_page(const page_frame& frame);
  void finish(departure& leaving);

  node_devices& devices_;
  std::function<void(page_frame&)> freed_;
  page_table* table_ = nullptr;
  std::map<std::uint64_t, departure> departures_;  // by page
  std::deque<task> tasks_;
  sc_core::sc_event task_added_;
  sc_core::sc_event slot_erased_;
  agenda<departure*> acknowledgments_;

  counter evictions_;
  counter swap_outs_;
  mean_cycles swap_out_cycles_;
  probe leaving_probe_;
};

}  // namespace linkwave::paging
