// A node's part of virtual memory. A page that its processor faults on comes into its own memory,
// from the ring or from a disk, where every processor can use it. If that leaves too few frames
// free, the least recently used page goes. Left out: the fault handler's own instructions.
// Source: Carrera Erazo (1999), sections 6.1.1 and 6.1.2.
#pragma once

#include "workloads/software/paging/mmu.hpp"
#include "workloads/software/paging/swapper.hpp"

namespace linkwave::paging {

/// Which of the pages that are replaced go back to their disks.
enum class swap_policy : std::uint8_t { written, all };

class pager : public component, frame_sink, page_source, no_calls {
 public:
  struct config {
    node_devices::config devices;
    byte_count memory = kibibytes(256);
    std::uint32_t min_free = 2;
    swap_policy swap_out = swap_policy::written;
    bool reclaim = true;
    mmu::config translation;
    delay shootdown = cycles(500);
    frequency clock = default_clock;

    void declare(parameter_list& parameters);
  };

  pager(const sc_core::sc_module_name& name, const config& settings, const site& where = {});

  static std::vector<port_spec> ports();
  std::vector<std::string> unfinished() const override;

  bool holds(std::uint64_t page) const { return frames_->holds(page); }

 private:
  void end_of_elaboration() override;
  void receive(const frame& received, sim_time arrival) override;

  void use_values() override { table_->use_values(); }
  page_frame* resident(std::uint64_t page) override;
  page_frame& fault(std::uint64_t page) override;
  page_entry& lock_for_fault(std::uint64_t page);
  page_frame& bring_in(std::uint64_t page, page_entry& entry);
  shared_bytes take_from_ring(std::uint64_t page, ring_slot slot, page_frame& into);
  shared_bytes ask_server(std::uint64_t page);
  void keep_frames_free();

  config config_;
  clock_domain clock_{config_.clock};
  page_table* table_ = nullptr;
  std::optional<frame_list> frames_;
  std::uint64_t wanted_ = no_page;
  frame arrived_;
  wakeup page_in_;
  wakeup entry_locked_;

 public:
  initiator_socket<page_table_protocol> table{"table", *this};
  node_devices devices;
  mmu translator{*this, *this, config_.translation, clock_};

 private:
  swapper swapper_{*this, devices, clock_.period(), config_.reclaim};

  counter faults_{*this, "faults", "pages", "Pages brought into its memory"};
  counter ring_hits_{*this, "ring_hits", "pages", "Of those, the ones that came from the ring"};
  mean_cycles fault_cycles_{*this, "fault_cycles", clock_.period(),
                            "Mean time to bring one in, once it has a frame"};
  mean_cycles cached_read_cycles_{
      *this, "cached_read_cycles", clock_.period(),
      "Mean time from asking for a page in a controller's cache until it arrives"};
  time_share awaiting_departure_{
      *this, "awaiting_departure",
      "Of all time, the faults that waited for their page to finish leaving a memory"};
  formula ring_hit_rate_{*this, "ring_hit_rate", "fraction", "Ring hits ÷ faults",
                         [this](const time_window&) {
                           return reading::of_ratio(ring_hits_.value(), faults_.value());
                         }};
  probe page_probe_{*this, "page", probe_style::address, "The page that it is bringing in"};
};

}  // namespace linkwave::paging
