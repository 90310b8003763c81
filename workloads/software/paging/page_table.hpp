// The one page table of a multiprocessor, whose entries are used with mutual exclusion. Through it
// the pagers and page servers also find one another. Left out: the memory that the table takes, and
// the references to it. Source: Carrera Erazo (1999), section 6.1.1.
#pragma once

#include <bitset>
#include <deque>
#include <optional>

#include "models/core/statistics.hpp"
#include "models/kernel/component.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/parts/block_map.hpp"
#include "workloads/software/paging/frame_list.hpp"
#include "workloads/software/paging/messages.hpp"
#include "workloads/software/paging/striping.hpp"

namespace linkwave::paging {

class page_server;
class page_table;
class pager;
class swapper;

/// A page without a frame or a slot is on its disk, or in that disk's controller.
struct page_entry {
  page_frame* frame = nullptr;
  std::optional<ring_slot> ring;  ///< the Ring bit, with the place of the page
  swapper* held_up = nullptr;     ///< has the lock for a departure that a fault may undo
  bool locked = false;
  std::vector<wakeup*> waiting;  ///< for the lock, in order
};

struct page_table_protocol {
  static constexpr const char* name = "page_table";

  struct forward : protocol_interface {
    /// At the end of elaboration. Disks are numbered as their servers join.
    virtual page_table& join(pager& member) = 0;
    virtual page_table& join(page_server& member) = 0;
  };

  using backward = no_calls;
};

class page_table : public component, page_table_protocol::forward {
 public:
  struct config {
    byte_count page = kibibytes(4);
    std::uint32_t stripe = 32;
    extent_layout layout = extent_layout::scattered;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  /// `where` gives the sizes of the port arrays `pager` and `server`.
  page_table(const sc_core::sc_module_name& name, const config& settings, const site& where);

  static std::vector<port_spec> ports();

  byte_count page_size() const { return config_.page; }
  const std::vector<pager*>& pagers() const { return pagers_; }
  page_server& server_of(std::uint64_t page) { return *servers_[stripes_->locate(page).disk]; }
  std::uint64_t offset_of(std::uint64_t page) {
    return stripes_->locate(page).page * config_.page.value;
  }

  /// Valid while the page is locked, in a frame or on the ring.
  page_entry& operator[](std::uint64_t page);
  /// From a thread. Those who wait get the entry in the order in which they came.
  static void lock(page_entry& entry, wakeup& caller);
  static void unlock(page_entry& entry);

  /// From now on pages carry their bytes, and `expect_no_copy` checks.
  void use_values() { has_values_ = true; }
  shared_bytes blank_page() const { return bytes_if(has_values_, 0, config_.page.value); }
  /// For a page that is about to enter a frame. It asks the frames and the ring
  /// themselves, and throws std::logic_error if any has the page.
  void expect_no_copy(std::uint64_t page) const;

 private:
  page_table& join(pager& member) override;
  page_table& join(page_server& member) override;
  void start_of_simulation() override;
  page_entry& add_entry(std::uint64_t page);
  reading footprint() const;
  reading execution_time(const time_window& window) const;

  config config_;
  std::uint64_t seed_;
  std::deque<target_socket<page_table_protocol>> sockets_;
  std::vector<pager*> pagers_;  // by node
  std::vector<page_server*> servers_;
  std::optional<striping> stripes_;
  std::unordered_map<std::uint64_t, page_entry> entries_;
  std::size_t prune_at_ = 0;
  block_map<std::bitset<64>> touched_;  // by page ÷ 64
  bool has_values_ = false;

  formula execution_{*this, "execution_ns", "ns",
                     "Time until the last processor ends; the disks drain after that",
                     [this](const time_window& window) { return execution_time(window); }};
  formula footprint_{*this, "footprint", "bytes", "The pages that the workload has touched",
                     [this](const time_window&) { return footprint(); }};
};

}  // namespace linkwave::paging
