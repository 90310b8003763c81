#include "workloads/software/paging/swapper.hpp"

#include "workloads/software/paging/page_server.hpp"
#include "workloads/software/paging/pager.hpp"

namespace linkwave::paging {

swapper::swapper(component& owner, node_devices& devices, sim_time period,
                 std::function<void(page_frame&)> freed)
    : devices_(devices),
      freed_(std::move(freed)),
      acknowledgments_(owner, "shootdowns", [this](departure* leaving) { count_down(*leaving); }),
      evictions_(owner, "evictions", "pages", "Pages replaced, each with a TLB shootdown"),
      swap_outs_(owner, "swap_outs", "pages", "Of those, the ones that had been written to"),
      swap_out_cycles_(owner, "swap_out_cycles", period,
                       "Mean time from choosing such a page until its frame is free"),
      leaving_probe_(owner, "leaving", probe_style::level, "Pages on their way out of memory",
                     probe_view::shown) {
  swap_outs_.about->headline = "swap_outs";
  swap_out_cycles_.about->headline = "swap_out_cycles";
  owner.spawn_thread("swap_out", [this] { run(); });
}

void swapper::evict(page_frame& frame, sim_time initiated) {
  departure& leaving = departures_[frame.page] = {&frame, kernel_time(), 1};
  leaving_probe_.add(kernel_time(), 1);
  const auto acknowledge = [this, &leaving](sim_time time) {
    acknowledgments_.add(time, &leaving);
  };
  for (pager* each : table_->pagers()) {
    if (each->translator.shoot_down(frame.page, acknowledge)) ++leaving.awaited;
  }
  acknowledge(initiated);
}

void swapper::count_down(departure& leaving) {
  if (--leaving.awaited > 0) return;
  if (!leaving.frame->dirty) return finish(leaving);
  add_task({&leaving, devices_.has_ring() ? message::on_ring : message::swap_out});
}

void swapper::add_task(task next) {
  tasks_.push_back(next);
  task_added_.notify();
}

void swapper::run() {
  for (;; tasks_.pop_front()) {
    while (tasks_.empty()) sc_core::wait(task_added_);
    const auto [leaving, kind] = tasks_.front();
    while (kind == message::on_ring && !devices_.ring->has_room()) sc_core::wait(slot_erased_);
    const shared_bytes data = read_page(*leaving->frame);
    if (kind == message::on_ring) {
      write_to_ring(*leaving, data);
    } else {
      const std::uint64_t page = leaving->frame->page;
      frame swapped = make_message(kind, page, table_->server_of(page).node());
      swapped.data = data;
      devices_.send(swapped, kernel_time());
    }
  }
}

shared_bytes swapper::read_page(const page_frame& frame) {
  shared_bytes data = table_->blank_page();
  synchronize(devices_.read_frame(frame.address, data.get()), turn::any);
  return data;
}

void swapper::write_to_ring(departure& leaving, const shared_bytes& data) {
  if (devices_.ring_is_on_io_bus()) synchronize(devices_.cross_bus(kernel_time()), turn::any);
  const std::uint64_t page = leaving.frame->page;
  const auto [slot, done] = devices_.ring->write(page, data);
  synchronize(done, turn::any);
  (*table_)[page].ring = slot;
  devices_.send(make_message(message::on_ring, page, table_->server_of(page).node(), slot), done);
  finish(leaving);
}

void swapper::receive(const frame& received) {
  switch (kind_of(received)) {
    case message::ack:
      return finish(departures_.at(received.subject));
    case message::ok:
      return add_task({&departures_.at(received.subject), message::resend});
    case message::off_ring:
      return leave_ring(received);
    default:  // after a NACK, the page keeps its frame
      return;
  }
}

void swapper::leave_ring(const frame& ack) {
  // Whoever takes a page clears its bit, which may have been set again since.
  if (!devices_.ring->is_taken(slot_in(ack))) (*table_)[ack.subject].ring.reset();
  devices_.ring->erase(slot_in(ack));
  slot_erased_.notify();
}

void swapper::finish(departure& leaving) {
  page_frame& frame = *leaving.frame;
  ++evictions_;
  if (frame.dirty) {
    ++swap_outs_;
    swap_out_cycles_.record(kernel_time() - leaving.began);
  }
  leaving_probe_.add(kernel_time(), -1);
  for (pager* each : table_->pagers()) {
    each->devices.network->drop_lines(frame.address,
                                      static_cast<std::uint32_t>(table_->page_size().value));
  }
  page_entry& entry = (*table_)[frame.page];
  entry.frame = nullptr;
  departures_.erase(frame.page);
  freed_(frame);
  page_table::unlock(entry);
}

}  // namespace linkwave::paging
