#include "workloads/traces/champsim_trace.hpp"

#include <fmt/core.h>

#include <boost/endian/conversion.hpp>
#include <utility>

#include "models/core/errors.hpp"
#include "workloads/traces/checked_operations.hpp"

namespace linkwave {
namespace {

/// Both layouts start with the instruction's address, and flags for a branch and its outcome.
constexpr std::size_t common_bytes = 10;
constexpr std::size_t load_slots = 4;

struct usual_layout {
  static constexpr std::size_t bytes = 64, stores_at = 16, store_slots = 2, loads_at = 32;
};

struct cloudsuite_layout {
  static constexpr std::size_t bytes = 96, stores_at = 24, store_slots = 4, loads_at = 56;
};

std::uint64_t address_at(const char* bytes) {
  return boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(bytes));
}

bool is_instruction(const char* record) {
  return address_at(record) != 0 && static_cast<unsigned char>(record[8] | record[9]) <= 1;
}

/// How many bytes at the start could be records of this size. With the wrong size, a record starts
/// at a slot for a load or store, and most of those are zero.
std::size_t plausible_bytes(std::string_view head, std::size_t record_bytes) {
  std::size_t at = 0;
  while (at + common_bytes <= head.size() && is_instruction(&head[at])) at += record_bytes;
  return std::min(at, head.size());
}

operation* put_slots(const char* slots, std::size_t count, operation_kind kind, operation* out) {
  // Without a branch, because which slots are used is hard to predict.
#pragma GCC unroll 4
  for (std::size_t slot = 0; slot < count; ++slot) {
    const std::uint64_t address = address_at(slots + 8 * slot);
    set_operation(*out, kind, address, 1);
    out += address != 0 ? 1 : 0;
  }
  return out;
}

}  // namespace

bool is_cloudsuite(std::string_view head) {
  const std::size_t usual = plausible_bytes(head, usual_layout::bytes);
  // Any first record passes for either, so a bad second one says nothing of the layout.
  const std::size_t needed = std::min(head.size(), 2 * cloudsuite_layout::bytes);
  const std::size_t longer = plausible_bytes(head, cloudsuite_layout::bytes);
  return longer > usual && longer >= needed && head.size() >= cloudsuite_layout::bytes;
}

bool looks_like_champsim(std::string_view head) {
  constexpr std::size_t convincing_bytes = 384;
  const std::size_t record = is_cloudsuite(head) ? cloudsuite_layout::bytes : usual_layout::bytes;
  const std::size_t plausible = plausible_bytes(head, record);
  return plausible > 0 && plausible + common_bytes > std::min(head.size(), convincing_bytes);
}

champsim_trace::champsim_trace(std::unique_ptr<byte_source> source)
    : source_(std::move(source)),
      cloudsuite_(is_cloudsuite(source_->head())),
      buffer_(512 * (cloudsuite_ ? cloudsuite_layout::bytes : usual_layout::bytes)) {
  if (source_->head().empty()) throw input_error(source_->name(), "the trace has no operations");
}

void champsim_trace::refill(std::size_t record_bytes) {
  // The buffer holds whole records, and only the last read leaves it part empty.
  if (unread_.empty()) unread_ = {buffer_.data(), source_->read(buffer_)};
  if (!unread_.empty() && unread_.size() < record_bytes) {
    throw value_error(fmt::format("the file is cut short: its last record has {} of {} bytes",
                                  unread_.size(), record_bytes));
  }
}

template <class Layout>
std::span<const operation> champsim_trace::decode_batch() {
  if (unread_.size() < Layout::bytes) refill(Layout::bytes);
  operation* out = batch_.data();
  const operation* const full = batch_.end() - (1 + load_slots + Layout::store_slots);
  std::string_view unread = unread_;
  for (; out <= full && unread.size() >= Layout::bytes && is_instruction(unread.begin());
       unread.remove_prefix(Layout::bytes)) {
    const char* record = unread.data();
    set_operation(*out++, operation_kind::fetch, address_at(record), 1);
    out = put_slots(record + Layout::loads_at, load_slots, operation_kind::read, out);
    out = put_slots(record + Layout::stores_at, Layout::store_slots, operation_kind::write, out);
  }
  if (out == batch_.data() && !unread.empty()) {
    throw value_error(
        fmt::format("{}: the file is damaged, or from a fork of ChampSim that has other records",
                    address_at(unread.begin()) == 0 ? "the instruction's address is zero"
                                                    : "a branch flag is neither 0 nor 1"));
  }
  records_ += (unread_.size() - unread.size()) / Layout::bytes;
  unread_ = unread;
  return {batch_.data(), out};
}

std::span<const operation> champsim_trace::next_batch() {
  try {
    return cloudsuite_ ? decode_batch<cloudsuite_layout>() : decode_batch<usual_layout>();
  } catch (const value_error& error) {
    ++records_;
    throw input_error(position(), fmt::format("as champsim{}, {}",
                                              cloudsuite_ ? " (CloudSuite)" : "", error.what()));
  }
}

std::string champsim_trace::position() const {
  return fmt::format("{}, record {}", source_->name(), records_);
}

}  // namespace linkwave
