#include "workloads/software/paging/mmu.hpp"

#include <bit>

namespace linkwave::paging {
namespace {

/// Records a reference, and returns the frame's address.
std::uint64_t touch(page_frame& frame, operation_kind kind, std::int64_t use) {
  frame.used = use;
  if (kind == operation_kind::write) frame.dirty = true;
  return frame.address;
}

}  // namespace

void mmu::config::declare(parameter_list& parameters) {
  parameters.add("tlb_entries", tlb_entries, 1, 4096, "Entries of the fully associative TLB");
  parameters.add("tlb_miss", tlb_miss, "Time to read the page table after a TLB miss");
  parameters.add("interrupt", interrupt, "The time that another node's shootdown takes here");
}

mmu::mmu(instruments& owner, page_source& pages, const config& settings, clock_domain clock)
    : pages_(pages),
      tlb_(settings.tlb_entries),
      miss_time_(clock.time_of(settings.tlb_miss)),
      interrupt_time_(clock.time_of(settings.interrupt)),
      misses_(owner, "tlb_misses", "references", "References that missed in the TLB"),
      interrupts_taken_(owner, "interrupts", "interrupts", "Shootdowns that interrupted its work"),
      stalls_{{{owner, "no_free_frame_fraction", "Share of time waiting for a free frame"},
               {owner, "fault_fraction", "Share of time waiting for a page"},
               {owner, "tlb_fraction", "Share of time on TLB misses and shootdowns"}}},
      other_(owner, "other_fraction", "fraction", "The rest of the time",
             [this](const time_window& window) {
               sim_time rest = window.length();
               for (const time_share& stall : stalls_) rest -= stall.total();
               return reading::of_ratio(rest, window.length());
             }) {}

void mmu::start(byte_count page_size, std::uint32_t precedence) {
  page_shift_ = static_cast<unsigned>(std::countr_zero(page_size.value));
  head_start_ = sim_time{precedence};
}

value_source* mmu::begin(value_source* values) {
  // As with a processor's own shares, only one that has work counts toward the summary.
  for (time_share& stall : stalls_) stall.about->headline = stall.about->name;
  other_.about->headline = other_.about->name;
  values_ = values;
  if (values == nullptr) return nullptr;
  pages_.use_values();
  return this;
}

std::span<const operation> mmu::translate(std::span<const operation>& batch) {
  // Shootdowns, and the frames' order of use, are shared with the other processors.
  catch_up();
  parked_ = false;
  if (!interrupts_.empty()) take_interrupts(false);
  virtual_ = batch;
  const std::size_t hits = translate_hits(batch);
  batch = batch.subspan(hits > 0 || !translate_slowly(batch.front()) ? hits : 1);
  const std::span translated(physical_.data(), std::max<std::size_t>(hits, 1));
  if (values_ != nullptr) {
    // A reference has no peer, so the field can lead back to its virtual self.
    for (std::uint16_t place = 0; operation& each : translated) {
      if (is_reference(each.kind)) each.peer = place;
      ++place;
    }
  }
  return translated;
}

void mmu::supply(const operation& write, byte_run& data) {
  values_->supply(virtual_[write.peer], data);
}

void mmu::observe(const operation& read, const byte_run& data) {
  values_->observe(virtual_[read.peer], data);
}

std::size_t mmu::translate_hits(std::span<const operation> batch) {
  const std::size_t most = std::min(batch.size(), physical_.size());
  const std::int64_t now = cpu->local_time().count();
  const unsigned shift = page_shift_;
  const std::uint64_t page_bytes = std::uint64_t{1} << shift;
  std::uint64_t compute_left = longest_run_of_compute;
  std::copy_n(batch.begin(), most, physical_.begin());
  std::size_t done = 0;
  for (; done < most; ++done) {
    const operation& next = batch[done];
    if (is_reference(next.kind)) {
      const std::uint64_t offset = next.value & (page_bytes - 1);
      if (next.size == 0 || offset + next.size > page_bytes) break;
      page_frame* frame = tlb_.use(next.value >> shift);
      if (frame == nullptr) break;
      physical_[done].value =
          touch(*frame, next.kind, now + static_cast<std::int64_t>(done)) + offset;
    } else if (next.kind == operation_kind::compute && next.value <= compute_left) {
      compute_left -= next.value;
    } else {
      break;
    }
  }
  return done;
}

/// Translates as much of one operation as lies in one page. Returns whether that was the last of
/// it.
bool mmu::translate_slowly(const operation& next) {
  operation& part = physical_.front() = next;
  if (next.kind == operation_kind::compute || is_interaction(next.kind)) {
    park();
    return true;
  }
  if (next.size == 0) return true;  // it maintains the whole cache
  part.value += bytes_done_;
  const std::uint64_t page = part.value >> page_shift_;
  const std::uint64_t in_page = ((page + 1) << page_shift_) - part.value;
  part.size = static_cast<std::uint32_t>(std::min<std::uint64_t>(next.size - bytes_done_, in_page));
  page_frame* frame = tlb_.use(page);
  if (frame == nullptr) frame = &miss(page);
  part.value += touch(*frame, part.kind, cpu->local_time().count()) - (page << page_shift_);
  bytes_done_ = (bytes_done_ + part.size) % next.size;
  return bytes_done_ == 0;
}

page_frame& mmu::miss(std::uint64_t page) {
  ++misses_;
  charge(paging_stall::tlb, miss_time_);
  catch_up();
  page_frame* frame = pages_.resident(page);
  if (frame == nullptr) {
    park();
    frame = &pages_.fault(page);
    parked_ = false;
  }
  tlb_.insert(*frame);
  return *frame;
}

bool mmu::shoot_down(std::uint64_t page, const acknowledgment& acknowledge) {
  tlb_.remove(page);
  if (!parked_) interrupts_.push_back(acknowledge);
  return !parked_;
}

void mmu::take_interrupts(bool then_park) {
  cpu->complete_references();
  catch_up();
  for (const acknowledgment& acknowledge : interrupts_) {
    acknowledge(charge(paging_stall::tlb, interrupt_time_));
  }
  interrupts_taken_ += interrupts_.size();
  interrupts_.clear();
  parked_ = then_park;
}

sim_time mmu::resume(paging_stall kind, sim_time end) {
  const sim_time start = cpu->local_time();
  end = cpu->resume(end);
  stalls_.at(static_cast<std::size_t>(kind)).add(start, end);
  return end;
}

}  // namespace linkwave::paging
