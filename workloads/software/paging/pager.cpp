#include "workloads/software/paging/pager.hpp"

#include <fmt/core.h>

#include "workloads/software/paging/page_server.hpp"

namespace linkwave::paging {

void pager::config::declare(parameter_list& parameters) {
  devices.declare(parameters);
  parameters.add("memory", memory, kibibytes(1), mebibytes(1024), "The node's page frames");
  parameters.add("min_free", min_free, 1, 1'000'000, "Frames that it tries to keep free");
  parameters.add("swap_out", swap_out, {"written", "all"},
                 "The replaced pages that go back to their disks");
  parameters.add(
      "reclaim", reclaim,
      "Whether a fault on a page that cannot leave yet keeps it, or waits until it has left");
  translation.declare(parameters);
  parameters.add("shootdown", shootdown, "The time of the processor that starts a TLB shootdown");
  parameters.add_clock(clock);
}

std::vector<port_spec> pager::ports() {
  std::vector<port_spec> all = node_devices::ports();
  all.push_back(target_port<translation_protocol>("cpu", "From the node's processor"));
  all.push_back(initiator_port<page_table_protocol>("table", "To the page table"));
  return all;
}

pager::pager(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name), config_(checked(settings, where)), devices(*this, *this, config_.devices) {
  faults_.about->headline = "page_faults";
  fault_cycles_.about->headline = "fault_cycles";
}

void pager::end_of_elaboration() {
  table_ = &table->join(*this);
  const byte_count page = table_->page_size();
  const std::uint64_t count = config_.memory.value / page.value;
  if (config_.memory.value % page.value != 0 || count <= config_.min_free) {
    throw module_error(name(),
                       fmt::format("a memory of {} must be whole pages of {}, and more than the {} "
                                   "that stay free",
                                   to_text(config_.memory), to_text(page), config_.min_free),
                       {"memory", "min_free"});
  }
  const byte_count own_addresses = devices.network->home_interleave();
  if (config_.memory > own_addresses) {
    throw module_error(name(), "its memory is larger than its controller's `home_interleave`",
                       {"memory"});
  }
  frames_.emplace(devices.node() * own_addresses.value, count, page.value);
  devices.start(*this, page);
  translator.start(page, static_cast<std::uint32_t>(table_->pagers().size()) - 1 - devices.node());
  swapper_.start(*table_, *frames_);
  if (devices.has_ring()) ring_hit_rate_.about->headline = "ring_hit_rate";
}

std::vector<std::string> pager::unfinished() const {
  std::vector<std::string> left;
  if (wanted_ != no_page) left.push_back(fmt::format("waits for page {:#x}", wanted_));
  if (swapper_.pages_leaving() > 0) {
    left.push_back(fmt::format("has {} pages still to swap out", swapper_.pages_leaving()));
  }
  return left;
}

void pager::receive(const frame& received, sim_time arrival) {
  if (is_for_server(received)) return table_->server_of(received.subject).receive(received);
  if (!is_page(received)) return swapper_.receive(received);
  arrived_ = received;
  page_in_.announce(arrival);
}

page_frame* pager::resident(std::uint64_t page) {
  const page_entry& entry = (*table_)[page];
  return entry.locked ? nullptr : entry.frame;
}

/// Returns when the page has a frame, or this node has one free for it.
page_entry& pager::lock_for_fault(std::uint64_t page) {
  for (;;) {
    if (swapper* leaving = (*table_)[page].held_up) leaving->reclaim(page);
    page_entry& entry = (*table_)[page];
    const sim_time asked = kernel_time();
    const bool is_leaving = entry.locked && entry.frame != nullptr;
    translator.spend(paging_stall::fault, [&] { page_table::lock(entry, entry_locked_); });
    if (is_leaving) awaiting_departure_.add(asked, kernel_time());
    if (entry.frame != nullptr || frames_->free() > 0) return entry;
    // Another node may have a frame for it meanwhile.
    page_table::unlock(entry);
    keep_frames_free();
    if (frames_->free() > 0) continue;
    translator.spend(paging_stall::no_free_frame, [&] { wait(swapper_.departure_ended); });
  }
}

page_frame& pager::fault(std::uint64_t page) {
  wanted_ = page;
  page_entry& entry = lock_for_fault(page);
  const bool is_new = entry.frame == nullptr;
  if (is_new) translator.spend(paging_stall::fault, [&] { entry.frame = &bring_in(page, entry); });
  page_table::unlock(entry);
  if (is_new) {
    keep_frames_free();
    frames_->make_replaceable(*entry.frame);
  }
  wanted_ = no_page;
  return *entry.frame;
}

page_frame& pager::bring_in(std::uint64_t page, page_entry& entry) {
  const sim_time began = kernel_time();
  page_probe_.set(began, page * table_->page_size().value);
  page_frame& frame = frames_->take();
  frame.dirty = config_.swap_out == swap_policy::all;
  const std::optional<ring_slot> slot = std::exchange(entry.ring, std::nullopt);
  const shared_bytes data = slot ? take_from_ring(page, *slot, frame) : ask_server(page);
  table_->expect_no_copy(page);
  frame.page = page;
  synchronize(devices.write_frame(frame.address, data.get()), turn::any);
  frame.used = kernel_time().count();
  ++faults_;
  if (slot) ++ring_hits_;
  fault_cycles_.record(kernel_time() - began);
  page_probe_.release(kernel_time());
  return frame;
}

shared_bytes pager::take_from_ring(std::uint64_t page, ring_slot slot, page_frame& into) {
  const auto [data, done, is_saved] = devices.ring->take(slot);
  if (!is_saved) {
    // Its write to the disk is canceled, so the frame will have the only true copy.
    into.dirty = true;
    devices.send(make_message(message::cancel, page, table_->server_of(page).node(), slot),
                 kernel_time());
  }
  synchronize(done, turn::any);
  if (devices.ring_is_on_io_bus()) synchronize(devices.cross_bus(done), turn::any);
  return data;
}

shared_bytes pager::ask_server(std::uint64_t page) {
  const sim_time asked = kernel_time();
  frame request = make_message(message::request, page, table_->server_of(page).node());
  request.not_before = devices.network->listen_to(request.destination, kernel_time());
  page_in_.reset();
  devices.send(request, kernel_time());
  page_in_.wait(turn::any);
  devices.network->stop_listening();
  if (kind_of(arrived_) == message::cached_page) cached_read_cycles_.record(kernel_time() - asked);
  return arrived_.data;
}

void pager::keep_frames_free() {
  while (frames_->spare() < config_.min_free) {
    page_frame& victim = frames_->choose();
    translator.spend(paging_stall::fault,
                     [&] { page_table::lock((*table_)[victim.page], entry_locked_); });
    swapper_.evict(victim, translator.charge(paging_stall::tlb, clock_.time_of(config_.shootdown)));
  }
}

}  // namespace linkwave::paging
